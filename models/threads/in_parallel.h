#pragma once

#include "models/threads/task.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <limits>
#include <vector>

namespace benchloupe {

/// Runs times results, up to which work on a comparison is over sooner than another thread would wake.
constexpr qsizetype mostCellsAtOnce = 20'000;

/// How many figures a whole loop visits, where that is known. A thread pays only for thousands.
struct Effort {
    qint64 figures = std::numeric_limits<qint64>::max();

    size_t threads() const {
        static const auto cores = size_t(QThread::idealThreadCount());
        return std::min(size_t(figures / 2'000), cores);
    }
};

/// Calls `work` with each item, on all cores. Such loops can be nested.
template <typename Items, typename Work>
void forEachInParallel(Items& items, const Work& work, Effort effort = {}) {
    auto* const first = items.data();
    const auto count = size_t(items.size());
    const size_t threads = std::clamp<size_t>(effort.threads(), 1, std::max<size_t>(count, 1));
    // Neighbouring items share lines of the processor's cache, so a thread takes several at a time.
    const size_t stretch = 1 + count / (32 * threads);
    std::atomic<size_t> next = 0;
    const auto share = [&] {
        for (size_t start = next.fetch_add(stretch); start < count; start = next.fetch_add(stretch)) {
            for (size_t at = start; at < std::min(start + stretch, count); ++at) {
                work(first[at]);
            }
        }
    };
    std::deque<Task> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.emplace_back([&](QPromise<void>&) { share(); });
    }
    share();
    std::ranges::for_each(helpers, &Task::finish);
}

/// Calls `make` with each number below `count` on all cores, and `take` with each outcome on this thread, in
/// order and as soon as it can, so that few outcomes are in memory at a time. `take` returns whether to go
/// on.
template <typename Make, typename Take>
bool makeInOrder(size_t count, const Make& make, const Take& take) {
    using Made = decltype(make(count));
    std::vector<std::packaged_task<Made(size_t)>> jobs;
    std::vector<std::future<Made>> outcomes;
    while (jobs.size() < count) {
        outcomes.push_back(jobs.emplace_back(make).get_future());
    }
    std::atomic<size_t> next = 0;
    const auto makeNext = [&] {
        const size_t at = next++;
        return at < count && (jobs[at](at), true);
    };
    std::deque<Task> helpers;
    while (helpers.size() + 1 < std::min(Effort().threads(), count)) {
        helpers.emplace_back([&](QPromise<void>& promise) {
            while (!promise.isCanceled() && makeNext()) {
            }
        });
    }
    for (size_t at = 0; at < count; ++at) {
        // This thread makes outcomes too, whenever it has none to take.
        while (outcomes[at].wait_for(std::chrono::seconds(0)) != std::future_status::ready && makeNext()) {
        }
        if (!take(outcomes[at].get(), at)) {
            return false;
        }
    }
    return true;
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
    Task([gone = std::make_shared<Value>(std::move(value))](QPromise<void>&) {}).detach();
}

/// For parts of one job that do not touch each other's data.
inline void doInParallel(std::vector<std::function<void()>> parts, Effort effort = {}) {
    forEachInParallel(
        parts, [](const std::function<void()>& part) { part(); }, effort);
}

} // namespace benchloupe
