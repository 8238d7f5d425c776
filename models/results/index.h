#pragma once

#include <QHash>
#include <QList>

#include <concepts>
#include <functional>
#include <numeric>

namespace benchloupe {

/// A place in one kind of list, or none (-1). It reads as an int, but neither another kind of index nor a
/// computed int passes for it. A literal does.
template <typename Kind>
class Index {
public:
    constexpr Index() = default;
    explicit constexpr Index(int value) : m_value(value) {}
    explicit constexpr Index(qsizetype value) : m_value(int(value)) {}
    template <std::same_as<int> Literal>
    consteval Index(Literal value) : m_value(value) {}

    constexpr operator int() const { return m_value; }
    constexpr Index previous() const { return Index(m_value - 1); }
    constexpr Index& operator++() {
        ++m_value;
        return *this;
    }
    template <typename Other>
        requires(!std::same_as<Kind, Other>)
    bool operator==(Index<Other>) const = delete;

private:
    int m_value = -1;
};

/// A list that takes only one kind of index.
template <typename Place, typename Item>
class IndexedList : public QList<Item> {
public:
    using QList<Item>::QList;
    IndexedList(QList<Item> items) : QList<Item>(std::move(items)) {}

    Item& operator[](Place place) { return QList<Item>::operator[](place); }
    const Item& operator[](Place place) const { return at(place); }
    const Item& at(Place place) const { return QList<Item>::at(place); }

    /// The first place whose item passes the test, or none.
    template <typename Test>
    Place find(Test test) const {
        const auto found = std::find_if(this->begin(), this->end(), test);
        return found == this->end() ? Place() : Place(found - this->begin());
    }

    struct Places {
        struct Iterator : Place {
            Place operator*() const { return *this; }
        };
        Iterator begin() const { return {Place(0)}; }
        Iterator end() const { return {Place(count)}; }
        qsizetype count;
    };
    /// For a loop over every place.
    Places indexes() const { return {this->size()}; }
    QList<Place> allIndexes() const {
        QList<Place> all(this->size());
        std::iota(all.begin(), all.end(), Place(0));
        return all;
    }
};

/// What `take` gives for each item, in order: `listOf(runs, &Run::name)` is the runs' names.
template <typename Items, typename Take>
auto listOf(const Items& items, const Take& take) {
    QList<std::remove_cvref_t<decltype(std::invoke(take, *std::begin(items)))>> taken;
    for (const auto& item : items) {
        taken.append(std::invoke(take, item));
    }
    return taken;
}

/// Where each item is, or the member of it that `take` gives, so that it can be changed.
template <typename Items, typename Take = std::identity>
auto addressesOf(Items& items, const Take& take = {}) {
    QList<decltype(&std::invoke(take, *std::begin(items)))> addresses;
    for (auto& item : items) {
        addresses.append(&std::invoke(take, item));
    }
    return addresses;
}

/// Numbers keys from 0, in the order in which they come.
template <typename Key>
int numberOf(QHash<Key, int>& numbers, const Key& key) {
    const auto known = numbers.constFind(key);
    return known != numbers.cend() ? *known : *numbers.insert(key, int(numbers.size()));
}

/// Places in ResultSet::runs and ResultSet::results. Those in a view are RunIndex and RowIndex.
using RunPosition = Index<struct RunOfSet>;
using ResultPosition = Index<struct ResultOfSet>;

} // namespace benchloupe
