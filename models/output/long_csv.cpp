#include "models/output/long_csv.h"

#include "models/analysis/summaries/effects.h"
#include "models/combining/run_naming.h"
#include "models/output/cell_writer.h"
#include "models/results/metric_roles.h"
#include "models/units/unit_meaning.h"

#include <QSet>

namespace benchloupe {
namespace {

const QStringList valueHeadings = {"options", "metric", "role",  "unit", "better", "result",
                                   "repeat",  "sample", "value", "se",   "n",      "error"};

class LongWriter {
public:
    explicit LongWriter(const View& view) : m_view(view), m_factors(shownFactors(view)) {}

    void write(QIODevice& device) const {
        QSet<QString> taken(valueHeadings.begin(), valueHeadings.end());
        taken.unite({"run", "test", "version"});
        CellWriter head(',');
        const auto headings = [&](Factor::Kind kind) {
            for (const Factor& factor : m_factors) {
                if (factor.kind == kind) {
                    head.text(takeFreeName(factor.name, taken));
                }
            }
        };
        head.word("run");
        headings(Factor::Kind::Design);
        head.word("test");
        head.word("version");
        headings(Factor::Kind::Option);
        std::ranges::for_each(valueHeadings, [&](const QString& heading) { head.word(heading); });
        headings(Factor::Kind::Recorded);
        head.endLine();
        device.write(head.bytes());
        for (const RowIndex row : m_view.rows.indexes()) {
            for (const RunIndex run : m_view.runs.indexes()) {
                device.write(linesOf(row, run));
            }
        }
    }

private:
    void putValues(CellWriter& writer, Factor::Kind kind, int position) const {
        for (const Factor& factor : m_factors) {
            if (factor.kind == kind) {
                writer.text(factor.valueAt(position));
            }
        }
    }

    QByteArray namesOf(RowIndex row, RunIndex run) const {
        const Result& result = m_view.result(row);
        CellWriter writer(',');
        writer.text(m_view.runs[run].name);
        putValues(writer, Factor::Kind::Design, run);
        writer.text(result.title);
        writer.text(result.version);
        putValues(writer, Factor::Kind::Option, row);
        for (const QString& text : {result.options.text(), metricNameOf(result),
                                    roleWords[int(m_view.factsOf(row).role)], result.metric.unit}) {
            writer.text(text);
        }
        writer.word(betterWord(result.metric.direction));
        writer.number(row + 1);
        return writer.bytes();
    }

    QByteArray linesOf(RowIndex row, RunIndex run) const {
        const Measurement& measurement = m_view.measurement(row, run);
        const Measured* measured = measurement.measured();
        if (m_view.result(row).kind != ResultKind::Bar ||
            (measured == nullptr && measurement.failed() == nullptr)) {
            return {};
        }
        const QByteArray names = namesOf(row, run);
        const QString& reason =
            measured == nullptr ? measurement.failed()->reason : measurement.remarks->partialFailure;
        QByteArray lines;
        const auto put = [&](std::optional<double> repeat, std::optional<double> sample,
                             const Repeat* figures, double value) {
            CellWriter writer(',');
            writer.number(repeat);
            writer.number(sample);
            writer.number(figures != nullptr ? std::optional(value) : std::nullopt);
            writer.number(figures != nullptr && !sample ? figures->standardError : std::nullopt);
            writer.number(figures != nullptr && !sample && figures->count > 0
                              ? std::optional<double>(figures->count)
                              : std::nullopt);
            writer.text(figures != nullptr ? QString() : reason.isEmpty() ? "failed" : reason);
            putValues(writer, Factor::Kind::Recorded, run);
            writer.endLine();
            lines += names + writer.bytes();
        };
        if (measured == nullptr) {
            put(1, {}, nullptr, 0);
            return lines;
        }
        const QList<Repeat> repeats =
            measured->more->repeats.isEmpty() ? QList{measured->asRepeat()} : measured->more->repeats;
        for (int repeat = 0; repeat < repeats.size(); ++repeat) {
            const Repeat& own = repeats[repeat];
            for (int sample = 0; sample < own.samples.size(); ++sample) {
                put(repeat + 1, sample + 1, &own, own.samples[sample]);
            }
            if (own.samples.isEmpty()) {
                put(repeat + 1, {}, &own, own.value);
            }
        }
        if (!reason.isEmpty()) {
            put(double(repeats.size() + 1), {}, nullptr, 0);
        }
        return lines;
    }

    const View& m_view;
    QList<Factor> m_factors;
};

} // namespace

void writeLongCsv(const View& view, QIODevice& device) {
    LongWriter(view).write(device);
}

} // namespace benchloupe
