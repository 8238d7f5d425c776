#include "models/formats/io/json_input.h"

#include "models/files/file_error.h"
#include "models/results/limits.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <vector>

namespace benchloupe::json_input {
namespace {

/// The key added to an object that the end of the file cut off. It is invalid UTF-8, so no real key equals
/// it.
constexpr std::string_view incompleteMark = "\xff";

/// Builds the tree from SAX events, so that a truncated file still yields what came before its end. Members
/// are appended without searching for their key, which keeps the time linear for objects with thousands.
class TreeBuilder : public Json::json_sax_t {
public:
    explicit TreeBuilder(Json& root) : m_root(root) {}

    bool null() override { return place(nullptr); }
    bool boolean(bool value) override { return place(value); }
    bool number_integer(number_integer_t value) override { return place(value); }
    bool number_unsigned(number_unsigned_t value) override { return place(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return place(value); }
    bool string(string_t& value) override { return place(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::value_t::object); }
    bool start_array(size_t /*size*/) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        m_open.back().keys.push_back(std::move(name));
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        errorPosition = position;
        return false;
    }

    bool closeAllAsIncomplete() {
        const bool anyOpen = !m_open.empty();
        while (!m_open.empty()) {
            if (Container& container = m_open.back(); container.isObject) {
                container.keys.resize(container.values.size());
                container.keys.emplace_back(incompleteMark);
                container.values.emplace_back(true);
            }
            close();
        }
        return anyOpen;
    }

    size_t errorPosition = 0;
    bool isTooDeep = false;

private:
    /// An open object or array. Members are collected here because ordered_json deep-copies them when it
    /// grows.
    struct Container {
        bool isObject = false;
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool place(Json value) {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else {
            m_open.back().values.push_back(std::move(value));
        }
        return true;
    }

    bool open(Json::value_t type) {
        isTooDeep = m_open.size() >= limits::nesting;
        m_open.emplace_back(m_spare.empty() ? Container() : std::move(m_spare.back())).isObject =
            type == Json::value_t::object;
        m_spare.resize(std::max<size_t>(m_spare.size(), 1) - 1);
        return !isTooDeep;
    }

    bool close() {
        Container container = std::move(m_open.back());
        m_open.pop_back();
        if (!container.isObject) {
            return place(std::move(container.values));
        }
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(container.values.size());
        for (size_t at = 0; at < container.values.size(); ++at) {
            members.emplace_back(std::move(container.keys[at]), std::move(container.values[at]));
        }
        container.keys.clear();
        container.values.clear();
        m_spare.push_back(std::move(container));
        return place(std::move(object));
    }

    Json& m_root;
    std::vector<Container> m_open;
    std::vector<Container> m_spare; ///< Emptied containers, kept to reuse their memory.
};

QString repairedJsonString(QString token) {
    static const QRegularExpression soundEscapes(R"(\A(?:[^\\]++|\\["\\/bfnrt]|\\u[[:xdigit:]]{4})*+\z)");
    // If any backslash is not a valid escape, treat them all as literal: in "C:\builds\x64", \b is no
    // backspace.
    if (!token.contains(soundEscapes)) {
        token.replace('\\', "\\\\");
    }
    for (qsizetype at = token.size() - 1; at >= 0; --at) {
        if (token[at] < u' ') {
            token.replace(at, 1, QString("\\u%1").arg(int(token[at].unicode()), 4, 16, QChar(u'0')));
        }
    }
    return token;
}

QByteArray repairedJson(const QByteArray& bytes) {
    static const QRegularExpression token(
        R"("(?:[^"\\\n]++|\\.)*+"|[-+]?(?:nan(?:\(ind\))?|inf(?:inity)?)|(?<=: )[\d.]++%)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromLatin1(bytes);
    QByteArray result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        result += QByteArrayView(bytes).sliced(end, match.capturedStart() - end);
        result +=
            match.capturedView().startsWith(u'"') ? repairedJsonString(match.captured()).toLatin1() : "null";
        end = match.capturedEnd();
    }
    return result + bytes.sliced(end);
}

Parsed parseAsWritten(const QByteArray& text, qsizetype from) {
    const QByteArrayView rest = QByteArrayView(text).sliced(from).trimmed();
    Parsed parsed;
    TreeBuilder builder(parsed.root);
    if (Json::sax_parse(rest.begin(), rest.end(), &builder)) {
        return parsed;
    }
    const bool wasOpen = builder.closeAllAsIncomplete();
    const char* place =
        rest.begin() + std::min<size_t>(rest.size(), std::max<size_t>(builder.errorPosition, 1) - 1);
    if (builder.isTooDeep) {
        parsed.fault = QString("Its JSON is nested more than %1 deep, which is Benchloupe's limit.")
                           .arg(limits::nesting);
    } else if (place == rest.end() && wasOpen) {
        parsed.isCutShort = true;
    } else if (!wasOpen && place != rest.end() && (*place == '{' || *place == '[')) {
        parsed.text = text;
        parsed.nextDocument = place - text.begin();
    } else {
        parsed.fault = "The JSON is not valid here.";
        // An empty view need not point into the text.
        parsed.faultLine = rest.isEmpty() ? 1 : 1 + int(std::count(text.begin(), place, '\n'));
    }
    return parsed;
}

} // namespace

Parsed parse(const QByteArray& text, qsizetype from) {
    Parsed parsed = parseAsWritten(text, from);
    return parsed.faultLine > 0 ? parseAsWritten(repairedJson(text), from) : std::move(parsed);
}

bool isWhole(const Json& object) {
    return member(object, incompleteMark).is_null();
}

bool hasKeys(const Json& object, std::initializer_list<std::string_view> keys) {
    return std::ranges::all_of(keys, [&](std::string_view key) { return object.contains(key); });
}

bool anyHasKeys(const Json& items, std::initializer_list<std::string_view> keys) {
    return std::any_of(items.begin(), items.end(), [&](const Json& item) { return hasKeys(item, keys); });
}

const Json::object_t& membersOf(const Json& object) {
    static const Json::object_t none;
    return object.is_object() ? object.get_ref<const Json::object_t&>() : none;
}

const Json& member(const Json& object, std::string_view key) {
    static const Json null;
    for (const auto& [name, value] : membersOf(object)) {
        if (name == key) {
            return value;
        }
    }
    return null;
}

QString toText(const Json& value) {
    if (value.is_string()) {
        return QString::fromStdString(value.get_ref<const std::string&>());
    }
    return value.is_number() || value.is_boolean() ? QString::fromStdString(value.dump()) : QString();
}

std::optional<double> toNumber(const Json& value) {
    if (value.is_string()) {
        return parseNumber(std::string_view(value.get_ref<const std::string&>()));
    }
    return value.is_number() && std::isfinite(value.get<double>()) ? std::optional(value.get<double>())
                                                                   : std::nullopt;
}

QList<double> toNumbers(const Json& array) {
    QList<double> numbers;
    if (array.is_array()) {
        numbers.reserve(qsizetype(array.size()));
        for (const Json& item : array) {
            if (const std::optional<double> number = toNumber(item)) {
                numbers.append(*number);
            }
        }
    }
    return numbers;
}

QString textAt(const Json& object, std::string_view key) {
    return toText(member(object, key));
}

std::optional<double> numberAt(const Json& object, std::string_view key) {
    return toNumber(member(object, key));
}

void Parsed::refuseIfFaulty(const QString& file) const {
    if (!fault.isEmpty()) {
        throw FileError(file, fault, faultLine);
    }
}

} // namespace benchloupe::json_input
