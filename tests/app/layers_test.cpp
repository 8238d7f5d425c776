#include "tests/support/testing.h"

namespace benchloupe {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOnlyDownward() {
        const QMap<QString, QStringList> mayUse = {
            {"models", {}},
            {"charts", {"models"}},
            {"ui", {"models", "charts"}},
        };
        static const QRegularExpression include("^#include \"([^\"]+[.]h)\"",
                                                QRegularExpression::MultilineOption);
        int checked = 0;
        for (auto layer = mayUse.begin(); layer != mayUse.end(); ++layer) {
            QDirIterator files(testing::sourceFile(layer.key()), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString text = testing::contentsOf(files.next());
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    const QStringList allowed = layer.value() + QStringList{layer.key()};
                    const bool isAllowed =
                        std::any_of(allowed.begin(), allowed.end(), [&](const QString& folder) {
                            return match.captured(1).startsWith(folder + '/');
                        });
                    QVERIFY2(isAllowed, qPrintable(files.filePath() + " includes " + match.captured(1)));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }
};

BENCHLOUPE_TEST(LayersTest)

} // namespace benchloupe

#include "layers_test.moc"
