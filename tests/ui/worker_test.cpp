// Background work reaches its continuation only while it is still wanted.
#include "tests/support/runs.h"
#include "ui/system/worker.h"

#include <QSemaphore>
#include <QThreadPool>

namespace kinetape {

class WorkerTest : public QObject {
    Q_OBJECT

    static void drain()
    {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    static void unexpected(const Failure& failure) { QFAIL(failure.what()); }

private slots:
    void aLaterRequestStopsTheEarlierOne()
    {
        Worker worker;
        QSemaphore begun;
        QList<int> results;
        const auto note = [&](int result) { results += result; };
        const auto endless = [&](const Task& task) {
            for (begun.release();;)
                task.checkpoint();
            return 1;
        };
        worker.start(endless, note, unexpected);
        begun.acquire();
        worker.start([](const Task&) { return 2; }, note, unexpected);
        QVERIFY(worker.isBusy());
        drain();
        QCOMPARE(results, QList{2});
        QVERIFY(!worker.isBusy());
    }

    void progressAndAFailureArriveInOrder()
    {
        Worker worker;
        QStringList heard;
        const auto work = [](const Task& task) {
            task.progress(0.5);
            throw Refusal({"no"});
        };
        worker.start(
            work, [&] { heard += "done"; }, [&](const Failure& failure) { heard += failure.what(); },
            [&](double part) { heard += QString::number(part); });
        drain();
        QCOMPARE(heard.join(' '), "0.5 no");
    }

    void workOutlivesItsOwnerButTheContinuationDoesNot()
    {
        bool isWritten = false;
        bool isContinued = false;
        Worker().start([&](const Task&) { isWritten = true; }, [&] { isContinued = true; }, unexpected);
        drain();
        QVERIFY(isWritten && !isContinued);
    }

    void blocksMadeInParallelAreWrittenInOrder()
    {
        const auto digit = [](std::size_t index) { return std::to_string(index); };
        QCOMPARE(writtenBy([&](const Sink& sink) { writeBlocksInParallel(10, digit, sink); }), "0123456789");
    }
};

KINETAPE_SUITE(WorkerTest)

} // namespace kinetape

#include "worker_test.moc"
