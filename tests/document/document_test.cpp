#include "models/document/document.h"
#include "models/results/edits.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QSemaphore>

namespace benchloupe {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeComparisonChangesInTheBackground() {
        QList<Result> results;
        for (int index = 0; index < 11'000; ++index) {
            results.append(made::rate(QString::number(index), made::values({1, 2})));
        }
        Document document;
        document.setContents({.set = made::set({"a", "b"}, results)});
        const auto gate = std::make_shared<QSemaphore>();
        document.edit("Rename run", [gate](const ResultSet& set) {
            gate->acquire();
            gate->release();
            return withRunRenamed(set, set.runs[1].id, "c");
        });
        document.changeOptions([](ViewOptions& options) { options.normalize = true; });
        QCOMPARE(document.set().runs[1].name, "b");
        QVERIFY(document.isModified());

        gate->release();
        document.settle();
        QCOMPARE(document.set().runs[1].name, "c");
        QVERIFY(document.view().options.normalize);
        QCOMPARE(document.undoStack()->count(), 1);
    }

    void undoKeepsFewSetsAndReachesAll() {
        EditHistory history(std::make_shared<const ResultSet>(made::set({"a"})));
        const SetChange longer = [](ResultSet set) {
            set.title += '!';
            return set;
        };
        for (int step = 0; step < 50; ++step) {
            history.add({"Retitle", longer}, std::make_shared<const ResultSet>(longer(*history.set())));
        }
        QCOMPARE(history.keptSets(), 5);
        history.goTo(7);
        QCOMPARE(history.set()->title, "Made!!!!!!!");
    }
};

BENCHLOUPE_TEST(DocumentTest)

} // namespace benchloupe

#include "document_test.moc"
