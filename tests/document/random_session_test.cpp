#include "models/document/recovery.h"
#include "models/items/run_list_model.h"
#include "tests/support/loaded_document.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

// Two documents work on one folder and one saved file, in a random order. After each step both must show what
// a simple model says. The model knows a run by its number, which is also the value that it measured.
namespace benchloupe::testing {
namespace {

struct ModelEdit {
    enum Kind : std::uint8_t { Rename, Price, RemoveRun, Annotate };
    Kind kind = Rename;
    int target = 0;
    int value = 0;
};

struct ModelOfWork {
    QSet<int> runsRead;
    QSet<int> hidden;
    QList<ModelEdit> done;
    QList<ModelEdit> undone;
    qsizetype fixed = 0; ///< How many of `done` came with the file, and cannot be undone.

    /// A line for each run and each annotation, in sorted order.
    QStringList lines() const {
        QMap<std::pair<int, int>, int> last;
        std::ranges::for_each(done, [&](const ModelEdit& edit) {
            last[{edit.kind, edit.target}] = edit.value;
        });
        QStringList all;
        for (const int run : runsRead) {
            if (!last.contains({ModelEdit::RemoveRun, run})) {
                all.append(QString("run %1 name %2 price %3 hidden %4")
                               .arg(run)
                               .arg(last.value({ModelEdit::Rename, run}))
                               .arg(last.value({ModelEdit::Price, run}))
                               .arg(int(hidden.contains(run))));
            }
        }
        for (const int result : {0, 1}) {
            all.append(
                QString("result %1 note %2").arg(result).arg(last.value({ModelEdit::Annotate, result})));
        }
        all.sort();
        return all;
    }
};

int numberOfRun(const View& view, const ViewRun& run) {
    return int(view.set->results[0].measurements[run.position].measured()->value);
}

QStringList linesOf(const View& view) {
    QStringList all;
    for (const ViewRun& run : view.allRuns) {
        all.append(QString("run %1 name %2 price %3 hidden %4")
                       .arg(numberOfRun(view, run))
                       .arg(run.name.startsWith("named ") ? run.name.mid(6) : "0")
                       .arg(run.price.value_or(0))
                       .arg(int(!run.isVisible)));
    }
    for (const Result& result : view.set->results) {
        if (result.title.startsWith("Marked")) {
            all.append(QString("result %1 note %2").arg(result.title.back()).arg(result.annotation.toInt()));
        }
    }
    all.sort();
    return all;
}

class Session {
public:
    /// Past 20,000 runs times results, a document works out its view on another thread.
    Session(quint32 seed, int results) : m_random(seed), m_results(results) {
        std::ranges::for_each(QList{1, 2, 3, 5}, [this](int run) { toggleFile(run); });
        m_windows[0].open(m_folder.filePath("results"));
        m_windows[0].model.runsRead = m_onDisk;
        save(m_windows[0]);
        m_windows[1].open(m_path);
        m_windows[1].model = m_windows[1].base = m_file;
        m_windows[1].version = m_version;
    }

    /// Returns what differs from the model, if anything.
    QString step() {
        Window& window = m_windows.at(m_random.bounded(2));
        const int action = m_random.bounded(10);
        m_log += QString(" [%1:%2]").arg(&window - m_windows.data()).arg(action);
        if (action < 5) {
            const BusyThreads busy;
            for (int count = 1 + m_random.bounded(4); count > 0; --count) {
                act(window);
            }
        } else if (action < 7) {
            toggleFile(3 + m_random.bounded(5));
            if (window.version == m_version) {
                window.open->reload();
                window.model.runsRead = m_onDisk;
            }
        } else if (action < 9) {
            if (window.open->document.wasSavedElsewhere() != (window.version != m_version)) {
                return "It is wrong about who saved last." + m_log;
            }
            takeOtherVersion(window);
            save(window);
        } else {
            crashAndRecover(window);
        }
        window.open->settle();
        const QStringList shown = linesOf(window.open->document.view());
        return shown == window.model.lines() && window.open->document.savePath() == m_path
                   ? QString()
                   : shown.join("; ") + "\nis not\n" + window.model.lines().join("; ") + m_log;
    }

private:
    struct Opened : std::optional<LoadedDocument> {
        void operator()(const QString& path) { emplace(path).loader.setReloadingHeld(true); }
    };
    struct Window {
        Opened open;
        ModelOfWork model;
        ModelOfWork base;   ///< The version of the file that it started from.
        QByteArray version; ///< The bytes of that.
        bool canMerge = true;
    };

    /// Two files in one folder lengthen the names of all runs, and a low number puts a run before the others.
    void toggleFile(int run) {
        const QString path =
            m_folder.filePath(QString("results/%1/%2.txt").arg(9 - run % 5).arg(run > 5 ? "again" : "out"));
        if (m_onDisk.remove(run)) {
            QFile::remove(path);
            return;
        }
        QByteArray text;
        for (int result = 0; result < m_results; ++result) {
            text += (result < 2 ? "BenchmarkMarked" : "BenchmarkOther") + QByteArray::number(result) + " 1 " +
                    QByteArray::number(run) + " ns/op\n";
        }
        writeFile(path, text);
        m_onDisk.insert(run);
    }

    /// The user goes by the view, which may lag behind the edits.
    void act(Window& window) {
        Document& document = window.open->document;
        ModelOfWork& model = window.model;
        const View view = document.view();
        const ViewRun run = view.allRuns[m_random.bounded(int(view.allRuns.size()))];
        const int number = numberOfRun(view, run);
        const int value = ++m_values;
        const auto note = [&](ModelEdit::Kind kind, int target) {
            model.done.append({kind, target, value});
            model.undone.clear();
        };
        const bool isRemoved = std::ranges::any_of(model.done, [&](const ModelEdit& edit) {
            return edit.kind == ModelEdit::RemoveRun && edit.target == number;
        });
        const int action = isRemoved ? 5 : m_random.bounded(8);
        m_log += QString(" %1/%2").arg(action).arg(number);
        if (action == 0) {
            document.edit(editOfRuns("Rename", view, {run.id}, {{"name", QString("named %1").arg(value)}}));
            note(ModelEdit::Rename, number);
        } else if (action == 1) {
            document.edit({"Price"}, [&](ViewOptions& options) { options.prices[run.name] = value; });
            note(ModelEdit::Price, number);
        } else if (action == 2 && number > 2) {
            document.edit(Edit{"Remove", Edit::Kind::RemoveRuns}.of(view, QList{run.id}));
            note(ModelEdit::RemoveRun, number);
        } else if (action == 3) {
            document.edit(Edit{"Annotate", Edit::Kind::ChangeResults, {{"annotation", value}}}.of(
                view, QList{view.set->results.at(ResultPosition(value % 2)).id}));
            note(ModelEdit::Annotate, value % 2);
        } else if (action == 4) {
            const bool isShown = model.hidden.remove(number);
            model.hidden += isShown ? QSet<int>() : QSet{number};
            document.setOptions(withRunShown(document.options(), run.name, isShown));
        } else if (action < 7) {
            document.undo();
            if (model.done.size() > model.fixed) {
                model.undone.append(model.done.takeLast());
            }
        } else {
            document.redo();
            if (!model.undone.isEmpty()) {
                model.done.append(model.undone.takeLast());
            }
        }
    }

    void save(Window& window) {
        window.open->save(m_path);
        m_file = window.base = window.model;
        m_file.undone.clear();
        m_file.fixed = m_file.done.size();
        window.version = m_version = contentsOf(m_path);
        window.canMerge = true;
    }

    void takeOtherVersion(Window& window) {
        if (window.version == m_version) {
            return;
        }
        const ModelOfWork& base = window.base;
        const ModelOfWork mine = std::exchange(window.model, m_file);
        const bool extendsBase =
            base.done.isEmpty() || mine.done.value(base.done.size() - 1).value == base.done.last().value;
        bool wasAsked = false;
        window.open->loader.setReplaceGuard([&](const std::function<void()>& replace) {
            wasAsked = true;
            replace();
        });
        window.open->reload();
        // Work that cannot be merged is given up only after a question.
        if (!wasAsked || (extendsBase && window.canMerge)) {
            window.model.done += mine.done.mid(base.done.size());
            window.model.hidden = (m_file.hidden - (base.hidden - mine.hidden)) + (mine.hidden - base.hidden);
        }
    }

    void crashAndRecover(Window& window) {
        {
            Recovery recovery(window.open->document);
            window.open->document.changeOptions([](ViewOptions& options) { options.marginPercent += 1; });
            recovery.flush();
        }
        window.open({});
        Recovery recovery(window.open->document);
        recovery.restore(Recovery::abandonedCopies().first());
        recovery.discard();
        window.model.undone.clear();
        window.model.fixed = window.model.done.size();
        window.canMerge = false;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("work.benchloupe");
    QRandomGenerator m_random;
    int m_results;
    QSet<int> m_onDisk;
    ModelOfWork m_file;
    QByteArray m_version;
    int m_values = 0;
    std::array<Window, 2> m_windows;
    QString m_log;
};

} // namespace

class RandomSessionTest : public QObject {
    Q_OBJECT

private slots:
    void everyOutcomeIsWhatTheUserDid_data() {
        QTest::addColumn<int>("results");
        QTest::addColumn<int>("sessions");
        QTest::addColumn<int>("steps");
        QTest::newRow("at once") << 2 << 20 << 40;
        QTest::newRow("with pending jobs") << 5'100 << 1 << 16;
    }

    void everyOutcomeIsWhatTheUserDid() {
        QFETCH(int, results);
        QFETCH(int, sessions);
        QFETCH(int, steps);
        const int firstSeed = qEnvironmentVariableIntValue("BENCHLOUPE_SEED");
        for (int seed = firstSeed; seed < firstSeed + sessions; ++seed) {
            Session session(seed, results);
            for (int step = 0; step < steps; ++step) {
                const QString difference = session.step();
                QVERIFY2(difference.isEmpty(), qPrintable(QString("Seed %1: ").arg(seed) + difference));
            }
        }
    }
};

BENCHLOUPE_TEST(RandomSessionTest)

} // namespace benchloupe::testing

#include "random_session_test.moc"
