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

/// The largest comparison (runs × results) that is processed on the calling thread. Up to this size, the work
/// takes less time than waking another thread.
constexpr qsizetype mostCellsAtOnce = 20'000;

/// An estimate of a loop's work: the number of values that it visits. Each thread must get at least 2,000 to
/// be worth starting. The default means "use all cores".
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
    // Each thread claims several neighbouring items at a time, so that threads do not fight over cache lines.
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

/// Calls `make(index)` for each index below `count`, on all cores. Passes the outcomes to `take(outcome,
/// index)` on this thread, in order and as early as possible, so that few are in memory at once. Stops and
/// returns false if `take` returns false.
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

/// Destroys a large value on another thread, so that the caller does not wait while its memory is freed.
template <typename Value>
void freeOnAnotherThread(Value value) {
    Task([gone = std::make_shared<Value>(std::move(value))](QPromise<void>&) {}).detach();
}

/// Runs the functions in parallel and waits for them all. They must not touch each other's data.
inline void doInParallel(std::vector<std::function<void()>> parts, Effort effort = {}) {
    forEachInParallel(
        parts, [](const std::function<void()>& part) { part(); }, effort);
}

} // namespace benchloupe
