#include "models/formats/loader.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "tests/support/same_set.h"
#include "tests/support/testing.h"

#include <QDirIterator>

using namespace benchloupe;

class SampleRoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void savingChangesNothing_data() {
        QTest::addColumn<QString>("path");
        const QDir samples(testing::sharedFile("samples"));
        for (QDirIterator files(samples.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            try {
                m_sets.insert(path, loadFiles({path}).set);
                QTest::newRow(qPrintable(samples.relativeFilePath(path))) << path;
            } catch (const FileError&) {
                // Each format's own test says which files are rightly refused.
            }
        }
        QVERIFY(m_sets.size() > 40);
    }

    void savingChangesNothing() {
        QFETCH(QString, path);
        const ResultSet set = m_sets.value(path);
        COMPARE_SETS(loadBytes(toBenchloupe({set}), "saved").set, set);
        COMPARE_SETS(loadBytes(toPtsXml(set), "saved").set, testing::asInComposite(set));
    }

private:
    QHash<QString, ResultSet> m_sets;
};

BENCHLOUPE_TEST(SampleRoundTripTest)
#include "round_trip_test.moc"
