#include "charts/export/chart_files.h"
#include "charts/export/export_job.h"
#include "models/files/file_error.h"
#include "tests/support/export_samples.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"

namespace benchloupe::testing {

class ExportJobTest : public QObject {
    Q_OBJECT

    using State = ExportJob::State;
    using Existing = ExportJob::Existing;

    class FixedBytes : public Rendering {
    public:
        FixedBytes(QByteArray bytes, int& alive) : m_bytes(std::move(bytes)), m_alive(alive) { ++m_alive; }
        ~FixedBytes() override { --m_alive; }
        double drawMore() override { return 1; }
        QByteArray encode() override { return m_bytes; }

    private:
        QByteArray m_bytes;
        int& m_alive;
    };

    std::optional<QTemporaryDir> m_folder;
    int m_alive = 0;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    OutputFile file(const QString& name, const QByteArray& bytes) {
        return {path(name), [this, bytes] { return std::make_unique<FixedBytes>(bytes, m_alive); }};
    }

    static QString errorOf(ExportJob job) {
        return fileErrorOf([&] { job.run(); });
    }

private slots:
    void init() { m_folder.emplace(); }

    void asksBeforeWritingAnything() {
        writeFile(path("b.png"), "mine");
        writeFile(path("c.png"), "C");
        ExportJob job({file("a.png", "A"), file("b.png", "B"), file("c.png", "C")}, {}, Existing::Ask);
        QCOMPARE(job.run(), State::NeedsConsent);
        QCOMPARE(job.conflicts(), QStringList{path("b.png")});
        QCOMPARE(filesIn(m_folder->path()), (QStringList{"b.png", "c.png"}));
        QCOMPARE(contentsOf(path("b.png")), "mine");

        QCOMPARE(ExportJob(job.files(), {}, Existing::Replace).run(), State::Done);
        QCOMPARE(contentsOf(path("a.png")) + contentsOf(path("b.png")) + contentsOf(path("c.png")), "ABC");
    }

    void keepingBothTakesNoOtherName() {
        writeFile(path("a.png"), "mine");
        writeFile(path("a-3.png"), "mine too");
        const auto files = keepingBoth({file("a.png", "A"), file("a-2.png", "B")}, {path("a.png")});
        QCOMPARE(files[0].path, path("a-4.png"));
        QCOMPARE(files[1].path, path("a-2.png"));
    }

    void aSourceIsNeverReplacedNotEvenThroughALink() {
        SKIP_ON_WINDOWS("A symbolic link takes an administrator on Windows.")

        const QString source = writeFile(path("page.html"), "results");
        QVERIFY(QFile::link(source, path("link.html")));
        SourceFiles sources;
        sources.add(source);
        for (const char* name : {"page.html", "link.html"}) {
            QVERIFY(
                errorOf({{file(name, "report")}, sources, Existing::Replace}).contains("never overwritten"));
        }
        QCOMPARE(contentsOf(source), "results");
    }

    void aFolderThatCannotBeMadeIsNamed() {
        writeFile(path("taken"), "a file");
        QVERIFY(errorOf({{file("taken/a.png", "A")}, {}, Existing::Ask}).startsWith(path("taken") + ": "));
        QVERIFY(errorOf({{file("taken/deeper/a.png", "A")}, {}, Existing::Ask}).contains("cannot be made"));
    }

    void anUnwritableFolderLeavesTheEarlierFileWhole() {
        writeFile(path("a.png"), "earlier");
        QString error;
        QFile::setPermissions(path("a.png"), QFile::permissions(path("a.png")) | QFile::WriteOther);
        if (!withLockedFolder(m_folder->path(), [&] {
                error = errorOf({{file("a.png", "later")}, {}, Existing::Replace});
            })) {
            QSKIP("The test cannot lock a folder against itself: this is Windows, or there is no user but "
                  "root.");
        }
        QVERIFY2(error.startsWith(path("a.png") + ": It cannot be written"), qPrintable(error));
        QCOMPARE(contentsOf(path("a.png")), "earlier");
        QCOMPARE(filesIn(m_folder->path()), QStringList{"a.png"});
    }

    void aFullDiskLeavesTheEarlierFileWhole() {
        SKIP_ON_WINDOWS("Windows cannot limit the size of a program's files.")

        writeFile(path("a.png"), "earlier");
        QString error;
        withFullDisk([&] {
            error = errorOf({{file("a.png", QByteArray(1000, 'x'))}, {}, Existing::Replace});
        });
        QVERIFY2(error.startsWith(path("a.png") + ": It cannot be written"), qPrintable(error));
        QCOMPARE(contentsOf(path("a.png")), "earlier");
        QCOMPARE(filesIn(m_folder->path()), QStringList{"a.png"});
    }

    void holdsFewFilesAtATimeAndStopsWhenCancelled() {
        QList<OutputFile> files;
        for (int index = 0; index < 100; ++index) {
            files.append(file(QString("new/%1.png").arg(index), "bytes"));
        }
        ExportJob job(files, {}, Existing::Ask);
        while (job.progress() < 0.3) {
            job.step();
            QVERIFY(m_alive < 10);
        }
        job.cancel();
        QCOMPARE(job.run(), ExportJob::State::Cancelled);
        QCOMPARE(job.cancelledSentence(), "Cancelled after 30 of 100 files.");
        QCOMPARE(filesIn(path("new")).size(), 30);
        QCOMPARE(m_alive, 0);
    }
};

BENCHLOUPE_TEST(ExportJobTest)

} // namespace benchloupe::testing

#include "export_job_test.moc"
