// Runs each line of cases.txt and holds all that it prints and writes against a file in expected/.
// These files show what changed, not what is right: read their differences before committing them.

#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QXmlStreamReader>

namespace benchloupe {
namespace {

/// The title, the description, and then what is drawn, with a mark wherever a piece of text ends.
QString wordsOfSvg(const QByteArray& svg) {
    QString words;
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (reader.name() == u"text") {
            words += reader.readElementText() + u'¦';
        } else if (reader.name() == u"title" || reader.name() == u"desc") {
            words += reader.readElementText() + '\n';
        }
    }
    return words + '\n';
}

QString outcomeOfCase(const QString& line) {
    const QTemporaryDir out;
    const testing::CommandRun run =
        testing::runProgram(QProcess::splitCommand(line).replaceInStrings("OUT", out.path()));
    QString text = QString("$ benchloupe %1\nexit %2\n--- out\n%3--- err\n%4")
                       .arg(line, QString::number(run.status), run.out, run.err);
    QStringList written;
    for (QDirIterator files(out.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        written.append(files.next());
    }
    written.sort();
    for (const QString& path : std::as_const(written)) {
        const QByteArray contents = testing::contentsOf(path);
        text += "--- " + path + '\n' +
                (path.endsWith(".svg") ? wordsOfSvg(contents) : QString::fromUtf8(contents));
    }
    return text.replace(out.path(), "OUT").replace(testing::fixture({}), "");
}

/// Where a chart's text wraps depends on the font, and a separating dot is dropped at a break.
QString withoutChartBreaks(const QString& text) {
    static const QRegularExpression breaks("[¦· ]");
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        if (line.contains(u'¦')) {
            line.remove(breaks);
        }
    }
    return lines.join('\n');
}

/// The last digits of a figure at full precision differ between mathematics libraries.
bool isSameOutcome(const QString& actual, const QString& expected) {
    static const QRegularExpression longNumber(R"(\d+\.\d{9,}(?:e[-+]\d+)?)");
    if (withoutChartBreaks(actual).split(longNumber) != withoutChartBreaks(expected).split(longNumber)) {
        return false;
    }
    QRegularExpressionMatchIterator others = longNumber.globalMatch(expected);
    for (const QRegularExpressionMatch& match : longNumber.globalMatch(actual)) {
        const double other = others.next().captured().toDouble();
        if (std::abs(match.captured().toDouble() - other) > 1e-9 * std::max(other, 0.1)) {
            return false;
        }
    }
    return true;
}

QString firstDifference(const QString& actual, const QString& expected) {
    const QStringList found = actual.split('\n');
    const QStringList wanted = expected.split('\n');
    qsizetype line = 0;
    while (line < found.size() && isSameOutcome(found[line], wanted.value(line))) {
        ++line;
    }
    return QString("line %1\nfound    %2\nexpected %3")
        .arg(QString::number(line + 1), found.value(line).left(400), wanted.value(line).left(400));
}

} // namespace

class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void outputIsAsRecorded_data() {
        QTest::addColumn<QString>("arguments");
        const QString cases = testing::contentsOf(testing::sourceFile("tests/golden/cases.txt"));
        for (const QString& line : cases.split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#')) {
                QTest::newRow(qPrintable(line.section(": ", 0, 0))) << line.section(": ", 1);
            }
        }
    }

    void outputIsAsRecorded() {
        QFETCH(QString, arguments);
        const auto goBack = qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        QDir::setCurrent(testing::fixture({}));
        const QString path =
            testing::sourceFile("tests/golden/expected/" + QString(QTest::currentDataTag()) + ".txt");
        const QString expected = QFile::exists(path) ? testing::contentsOf(path) : QByteArray();
        const QString actual = outcomeOfCase(arguments);
        if (isSameOutcome(actual, expected)) {
            return;
        }
        QVERIFY2(qEnvironmentVariableIsSet("BENCHLOUPE_REWRITE_GOLDEN"),
                 qUtf8Printable(firstDifference(actual, expected)));
        testing::writeFile(path, actual.toUtf8());
    }
};

BENCHLOUPE_TEST(GoldenTest)

} // namespace benchloupe

#include "golden_test.moc"
