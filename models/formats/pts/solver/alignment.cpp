#include "models/formats/pts/solver/alignment.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

namespace benchloupe::page {
namespace {

/// The penalty for skipping part of the table, in matched digits. It outweighs a short value found by chance.
constexpr int gapCost = 3;
constexpr int longestTableValue = 26;
constexpr double finestWeight = 1e-9;
constexpr int absent = -1;
constexpr std::size_t longestOpening = 8;
constexpr std::size_t placesWithoutGaps = 40;
constexpr std::size_t placesPerStretch = 24;

struct Candidate {
    double value = 0;
    double tolerance = 0;
    int length = 0;
    std::string opening; ///< The leading digits that rounding cannot have changed, used to search the table.
};

Candidate candidateFor(const QString& text) {
    const qsizetype dot = text.indexOf('.');
    const qsizetype decimals = dot < 0 ? 0 : text.size() - dot - 1;
    const double value = text.toDouble();
    const double tolerance = 0.5 * std::pow(10, -decimals) + value * 1e-13;
    const QString lowest = dot < 0 ? text : QString::number(value - tolerance, 'f', int(decimals) + 1);
    const qsizetype shared = std::ranges::mismatch(text, lowest).in1 - text.begin();
    return {value, tolerance, int(text.size()),
            text.left(std::clamp<qsizetype>(shared, 1, longestOpening)).toStdString()};
}

/// A search state: how far into the table the cells so far reach, and their score in matched digits.
struct Place {
    int offset = 0;
    int score = 0;
};

/// One way to match a cell: from the Place with index `from` to the new Place with index `to`, at `offset`.
struct Move {
    int from = 0;
    int offset = 0;
    int score = 0;
    int candidate = absent;
    int start = 0; ///< The offset at which the matched value starts.
    int to = 0;
};

/// A beam search over cells and table offsets, which keeps only the best-scoring offsets after each cell.
/// With gaps it keeps some offsets in every stretch of the table: a grouped chart's values fit any run's
/// column, so the match with the best score so far has often skipped too far ahead.
class Aligner {
public:
    Aligner(const TableFigures& table, bool allowsGaps)
        : m_text(table.text.toStdString()), m_isSpaced(table.isSpaced), m_allowsGaps(allowsGaps),
          m_stretches(allowsGaps ? std::size_t(std::clamp(2 * table.columns, 8, 48)) : 1),
          m_width(allowsGaps ? placesPerStretch : placesWithoutGaps) {
        if (allowsGaps) {
            m_byOpening.resize(m_text.size());
            std::iota(m_byOpening.begin(), m_byOpening.end(), 0);
            std::ranges::sort(m_byOpening, {}, [&](int at) { return openingAt(at, longestOpening); });
        }
        for (int offset = 0; offset <= std::min(table.uncertainStart, int(m_text.size())); ++offset) {
            m_places.push_back({offset, allowsGaps ? 0 : offset});
        }
    }

    std::optional<QList<CellSupport>> align(const QList<Cell>& cells) {
        // The work limit is linear in the input, plus a constant for the wider search that a truncated page
        // needs.
        const qint64 mostWork = 30'000'000 + 20'000 * qint64(cells.size());
        for (const Cell& cell : cells) {
            advance(cell);
            if (m_work > mostWork || m_places.empty()) {
                return std::nullopt;
            }
        }
        const auto finalScore = [&](const Place& place) {
            return place.score - (place.offset == int(m_text.size()) ? 0 : gapCost);
        };
        const Place best = *std::ranges::max_element(m_places, {}, finalScore);
        if (!m_allowsGaps && best.offset != int(m_text.size())) {
            return std::nullopt;
        }
        std::vector<bool> isOnBestFit;
        isOnBestFit.reserve(m_places.size());
        for (const Place& place : m_places) {
            isOnBestFit.push_back(finalScore(place) == finalScore(best));
        }
        return traceBack(cells, isOnBestFit);
    }

private:
    /// Adds a move for each number that begins at start.offset and rounds to a candidate.
    void addMatches(const Move& start, const std::vector<Candidate>& candidates, std::vector<Move>& moves) {
        const int size = int(m_text.size());
        const char* text = m_text.c_str();
        const int first = start.offset + (text[start.offset] == ' ' ? 1 : 0);
        if (m_isSpaced && first > 0 && text[first - 1] != ' ') {
            return;
        }
        double value = 0;
        double weight = 0;
        for (int at = first; at < size && at < first + longestTableValue; ++at) {
            if (text[at] == '.' && weight == 0 && at > first) {
                weight = 1;
                continue;
            }
            if (text[at] < '0' || text[at] > '9' || (at == first + 1 && text[first] == '0')) {
                return;
            }
            weight /= 10;
            value = weight == 0 ? value * 10 + (text[at] - '0') : value + weight * (text[at] - '0');
            const bool mayEnd = m_isSpaced ? at + 1 == size || text[at + 1] == ' ' : text[at + 1] != '.';
            bool mayStillMatch = false;
            for (int index = 0; const Candidate& candidate : candidates) {
                const double shortfall = candidate.value - value;
                if (std::abs(shortfall) <= candidate.tolerance && mayEnd) {
                    const int gain = m_allowsGaps ? candidate.length : at + 1 - start.offset;
                    moves.push_back({start.from, at + 1, start.score + gain, index, first});
                }
                mayStillMatch = mayStillMatch || (shortfall >= -candidate.tolerance &&
                                                  (weight == 0 || shortfall <= weight + candidate.tolerance));
                ++index;
            }
            m_work += qint64(candidates.size());
            // With gaps, stop at about nine decimals, or ever longer matches would fill the beam.
            if (!mayStillMatch || (m_allowsGaps && !m_isSpaced && weight > 0 && weight < finestWeight)) {
                return;
            }
        }
    }

    std::string_view openingAt(int at, std::size_t length) const {
        return std::string_view(m_text).substr(std::size_t(at), length);
    }

    void addJumps(const std::vector<Candidate>& candidates, std::vector<Move>& moves) {
        std::vector<Move> found;
        for (int index = 0; const Candidate& candidate : candidates) {
            const std::vector<Candidate> alone = {candidate};
            const auto opening = [&](int at) { return openingAt(at, candidate.opening.size()); };
            found.clear();
            if (candidate.length >= gapCost) {
                for (const int at : std::ranges::equal_range(m_byOpening, std::string_view(candidate.opening),
                                                             {}, opening)) {
                    addMatches({.offset = at}, alone, found);
                }
            }
            for (const Move& match : found) {
                addJumpsTo(match.start, {0, match.offset, match.score - gapCost, index, match.start}, moves);
            }
            ++index;
        }
    }

    void addJumpsTo(int start, const Move& match, std::vector<Move>& moves) {
        // Places are sorted best first.
        std::optional<int> best;
        for (int from = 0; const Place& place : m_places) {
            if (place.score < best.value_or(place.score)) {
                break;
            }
            ++m_work;
            if (place.offset < start) {
                best = place.score;
                moves.push_back(
                    {from, match.offset, place.score + match.score, match.candidate, match.start});
            }
            ++from;
        }
    }

    void advance(const Cell& cell) {
        std::vector<Candidate> candidates;
        for (const QString& text : cell.candidates) {
            candidates.push_back(candidateFor(text));
        }
        std::vector<Move> moves;
        for (int from = 0; const Place& place : m_places) {
            const Move stay{from++, place.offset, place.score};
            if (cell.mayBeAbsent) {
                moves.push_back(stay);
            }
            addMatches(stay, candidates, moves);
        }
        if (m_allowsGaps) {
            addJumps(candidates, moves);
        }
        std::sort(moves.begin(), moves.end(), [](const Move& left, const Move& right) {
            return left.score != right.score ? left.score > right.score : left.offset < right.offset;
        });
        m_moves.push_back(keepBest(moves));
    }

    /// Makes the new places from the moves, which are sorted best first. Returns the moves that were kept.
    std::vector<Move> keepBest(const std::vector<Move>& moves) {
        std::vector<Move> kept;
        std::vector<std::size_t> filled(m_stretches);
        // Drop a move if a place with a far better score lies at or before its offset, and so could jump
        // there.
        std::size_t farBetter = 0;
        int hopelessFrom = int(m_text.size()) + 1;
        m_places.clear();
        for (Move move : moves) {
            for (; m_allowsGaps && farBetter < m_places.size() &&
                   m_places[farBetter].score > move.score + 3 * gapCost;
                 ++farBetter) {
                hopelessFrom = std::min(hopelessFrom, m_places[farBetter].offset);
            }
            if (m_places.empty() || m_places.back().offset != move.offset ||
                m_places.back().score != move.score) {
                std::size_t& count = filled[std::size_t(move.offset) * m_stretches / (m_text.size() + 1)];
                if (count == m_width || move.offset >= hopelessFrom ||
                    (m_allowsGaps && std::ranges::count(m_places, move.offset, &Place::offset) > 0)) {
                    continue;
                }
                ++count;
                m_places.push_back({move.offset, move.score});
            }
            move.to = int(m_places.size()) - 1;
            kept.push_back(move);
        }
        return kept;
    }

    QList<CellSupport> traceBack(const QList<Cell>& cells, std::vector<bool> isOnBestFit) const {
        QList<CellSupport> support(cells.size());
        for (qsizetype cell = cells.size() - 1; cell >= 0; --cell) {
            std::vector<bool> before(m_stretches * m_width);
            for (const Move& move : m_moves[std::size_t(cell)]) {
                if (!isOnBestFit[std::size_t(move.to)]) {
                    continue;
                }
                before[std::size_t(move.from)] = true;
                if (move.candidate == absent) {
                    support[cell].mayBeAbsent = true;
                } else {
                    support[cell].values.insert(cells[cell].candidates[move.candidate]);
                    support[cell].stored.insert(
                        QString::fromLatin1(m_text.c_str() + move.start, move.offset - move.start));
                }
            }
            isOnBestFit = std::move(before);
        }
        return support;
    }

    std::string m_text;
    bool m_isSpaced;
    bool m_allowsGaps;
    std::size_t m_stretches;
    std::size_t m_width;          ///< Places in each stretch.
    std::vector<int> m_byOpening; ///< Every offset, sorted by the text there.
    std::vector<Place> m_places;
    std::vector<std::vector<Move>> m_moves;
    qint64 m_work = 0;
};

} // namespace

std::optional<QList<CellSupport>> alignWithTable(const TableFigures& table, const QList<Cell>& cells,
                                                 bool allowsGaps) {
    return Aligner(table, allowsGaps).align(cells);
}

} // namespace benchloupe::page
