#pragma once

#include <QtGlobal>

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <limits>
#include <thread>
#include <vector>

namespace benchloupe {

/// Runs times results, up to which work on a comparison is over sooner than another thread would wake.
constexpr qsizetype mostCellsAtOnce = 20'000;

/// How many figures a whole loop visits, where that is known. A thread pays only for thousands.
struct Effort {
    qint64 figures = std::numeric_limits<qint64>::max();

    size_t threads() const {
        static const size_t cores = std::thread::hardware_concurrency();
        return std::min(size_t(figures / 2'000), cores);
    }
};

/// Calls `work` with each item, on all cores. Qt's pool will not do: work in it that waits for more work in
/// it never ends, and painting waits for it too.
template <typename Items, typename Work>
void forEachInParallel(Items& items, const Work& work, Effort effort = {}) {
    auto* const first = items.data();
    const auto count = size_t(items.size());
    const size_t threads = std::clamp<size_t>(effort.threads(), 1, std::max<size_t>(count, 1));
    // Neighbours share lines of the processor's cache, so a thread takes a stretch of them.
    const size_t stretch = 1 + count / (32 * threads);
    std::atomic<size_t> next = 0;
    const auto share = [&] {
        for (size_t start = next.fetch_add(stretch); start < count; start = next.fetch_add(stretch)) {
            for (size_t at = start; at < std::min(start + stretch, count); ++at) {
                work(first[at]);
            }
        }
    };
    std::vector<std::future<void>> helpers;
    for (size_t helper = 1; helper < threads; ++helper) {
        helpers.push_back(std::async(std::launch::async, share));
    }
    share();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

/// Sets each item to what `make` gives for its position.
template <typename Items, typename Make>
void fillInParallel(Items& items, const Make& make, Effort effort = {}) {
    forEachInParallel(
        items, [&make, first = items.data()](auto& item) { item = make(int(&item - first)); }, effort);
}

/// For the last owner of something large, which takes too long to free for anyone to wait.
template <typename Value>
void freeOnAnotherThread(Value value) {
    std::thread([gone = std::move(value)] {}).detach();
}

/// For parts of one job that do not touch each other's data.
inline void doInParallel(std::vector<std::function<void()>> parts, Effort effort = {}) {
    forEachInParallel(
        parts, [](const std::function<void()>& part) { part(); }, effort);
}

} // namespace benchloupe
