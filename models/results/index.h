#pragma once

#include <QHash>
#include <QStringList>

#include <concepts>
#include <functional>
#include <numeric>

namespace benchloupe {

/// A typed index into one kind of list, or -1 for none. It converts to int, but only an int literal converts
/// to it implicitly. Passing a RunPosition or a computed int as a ResultPosition does not compile.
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

    /// The index of the first item that passes the test, or -1.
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
    /// For range-based loops: `for (const RunPosition run : set.runs.indexes())`.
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

/// As listOf(), for texts, with each one only where it first occurs.
template <typename Items, typename Take>
QStringList distinctTextsOf(const Items& items, const Take& take) {
    QStringList texts = listOf(items, take);
    texts.removeDuplicates();
    return texts;
}

inline QStringList nonEmptyTexts(QStringList texts) {
    texts.removeAll(QString());
    return texts;
}

/// The items that pass the test, in order.
template <typename Item, typename Test>
QList<Item> itemsWhere(QList<Item> items, const Test& test) {
    items.removeIf([&](const Item& item) { return !std::invoke(test, item); });
    return items;
}

/// The key's number in `numbers`. A new key is added with the next free number, starting from 0.
template <typename Key>
int numberOf(QHash<Key, int>& numbers, const Key& key) {
    const auto known = numbers.constFind(key);
    return known != numbers.cend() ? *known : *numbers.insert(key, int(numbers.size()));
}

/// The items that share each text of `keyOf`. Groups are in the order of their first items.
template <typename Item, typename KeyOf>
QList<QList<Item>> groupsByKey(const QList<Item>& items, const KeyOf& keyOf) {
    QList<QList<Item>> groups;
    QHash<QString, int> numbers;
    for (const Item& item : items) {
        const int number = numberOf<QString>(numbers, std::invoke(keyOf, item));
        groups.resize(numbers.size());
        groups[number].append(item);
    }
    return groups;
}

/// Pointers to the items, or to one member of each: `addressesOf(files, &LoadedFile::set)`.
template <typename Items, typename Take = std::identity>
auto addressesOf(Items& items, const Take& take = {}) {
    QList<decltype(&std::invoke(take, *std::begin(items)))> addresses;
    for (auto& item : items) {
        addresses.append(&std::invoke(take, item));
    }
    return addresses;
}

/// Places in ResultSet::runs and ResultSet::results. Those in a view are RunIndex and RowIndex.
using RunPosition = Index<struct RunOfSet>;
using ResultPosition = Index<struct ResultOfSet>;

} // namespace benchloupe
