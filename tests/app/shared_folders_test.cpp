// Writing in a school's shared folders, where files belong to other people, and to descriptors that a shell has opened.
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "ui/system/output.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <grp.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

namespace kinetape {

class SharedFoldersTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_LINUX
    static constexpr uid_t student = 61001;
    static constexpr uid_t classmate = 61002;
    static constexpr gid_t group = 61000;

    QString path() const { return m_folder->filePath("shared"); }
    QByteArray name() const { return QFile::encodeName(path()); }

    /// Returns false where files cannot be given away, which takes root.
    bool share(uid_t owner, mode_t fileMode, mode_t folderMode) const
    {
        const QByteArray folder = QFile::encodeName(m_folder->path());
        return plant(path(), "precious") && chown(name(), owner, group) == 0 && chmod(name(), fileMode) == 0
            && chown(folder, 0, group) == 0 && chmod(folder, folderMode) == 0;
    }

    static int statusOfChild(const std::function<int()>& work)
    {
        const pid_t child = fork();
        if (child == 0)
            _exit(work());
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    /// Whether `check` holds in a process of the student's, who is in the group but has another as the main one.
    static bool asStudent(const std::function<bool()>& check)
    {
        return statusOfChild([&] {
                   return setgroups(1, &group) == 0 && setgid(student) == 0 && setuid(student) == 0 && check() ? 0 : 1;
               })
            == 0;
    }

    bool studentSaves(const QByteArray& bytes, const QString& outcome = "nothing was refused") const
    {
        return asStudent([&] { return refusalOf([&] { writeFile(path(), bytes); }).contains(outcome); });
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aFileKeepsItsOwnerGroupAndPermissions_data()
    {
        QTest::addColumn<uid_t>("owner");
        QTest::addColumn<mode_t>("folderMode");
        QTest::newRow("the student's own") << student << 0775U;
        QTest::newRow("a classmate's") << classmate << 0775U;
        QTest::newRow("in a read-only folder") << student << 0555U;
        QTest::newRow("in a sticky folder") << classmate << 01777U;
    }

    void aFileKeepsItsOwnerGroupAndPermissions()
    {
        QFETCH(uid_t, owner);
        QFETCH(mode_t, folderMode);
        if (!share(owner, 0660, folderMode))
            QSKIP("only root can set this up");
        QVERIFY(asStudent([this] {
            const auto giveUp = [](const Sink& sink) {
                sink("half");
                throw Refusal({"stopped"});
            };
            return refusalOf([&] { writeFile(path(), giveUp); }) == "stopped" && contentsOf(path()) == "precious";
        }));
        for (const QByteArray& bytes : {QByteArray(3'000'000, 'x'), QByteArray("short")}) {
            QVERIFY(studentSaves(bytes));
            QVERIFY(contentsOf(path()) == bytes);
        }
        struct stat now {};
        QCOMPARE(stat(name(), &now), 0);
        QCOMPARE(std::tuple(now.st_uid, now.st_gid, now.st_mode & 07777), std::tuple(owner, group, 0660U));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList("shared"));
    }

    void aFileThatMayOnlyBeReadIsNotReplaced()
    {
        if (!share(classmate, 0644, 0777))
            QSKIP("only root can set this up");
        QVERIFY(studentSaves("mine", "Permission denied"));
        QCOMPARE(contentsOf(path()), "precious");
    }

    void anAccessListIsKept()
    {
        // The owner, one classmate and the mask may read and write, and nobody else anything.
        const QByteArray list = QByteArray::fromHex("02000000 01000600ffffffff 020006004aee0000 04000000ffffffff "
                                                    "10000600ffffffff 20000000ffffffff");
        constexpr auto attribute = "system.posix_acl_access";
        const auto size = static_cast<std::size_t>(list.size());
        if (!plant(path(), "old") || setxattr(name(), attribute, list.constData(), size, 0) != 0)
            QSKIP("this file system has no access lists");
        writeFile(path(), QByteArray("new"));
        QByteArray after(list.size(), 0);
        getxattr(name(), attribute, after.data(), size);
        QCOMPARE(after, list);
    }

    void everyLinkGetsTheNewContent()
    {
        QVERIFY(plant(path(), "old") && QFile::link(path(), path() + "-soft"));
        writeFile(path() + "-soft", QByteArray("newer"));
        QVERIFY(QFileInfo(path() + "-soft").isSymLink() && contentsOf(path()) == "newer");
        QCOMPARE(link(name(), QByteArray(name() + "-hard")), 0);
        writeFile(path(), QByteArray("newest"));
        QCOMPARE(contentsOf(path() + "-hard"), "newest");
    }

    void aFullDiskLeavesAClassmatesFileWhole()
    {
        constexpr int notSetUp = 2;
        const int status = statusOfChild([this] {
            if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0
                || mount("small", QFile::encodeName(m_folder->path()), "tmpfs", 0, "size=64k") != 0
                || !share(classmate, 0660, 0775))
                return notSetUp;
            return studentSaves(QByteArray(200'000, 'x'), "No space left") && contentsOf(path()) == "precious" ? 0 : 1;
        });
        if (status == notSetUp)
            QSKIP("a small disk cannot be mounted here");
        QCOMPARE(status, 0);
    }

    void aLogThatTheShellAppendsToIsNotErased()
    {
        const QByteArray events = runProgram("events jump").output;
        for (const QString redirection : {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "/proc/self/fd/1 >>"}) {
            QVERIFY(plant(path(), "earlier\n"));
            QCOMPARE(QProcess::execute(
                         "sh", {"-c", R"("$0" events jump -o )" + redirection + R"( "$1")", KINETAPE_PROGRAM, path()}),
                     0);
            QCOMPARE(contentsOf(path()), "earlier\n" + events);
        }
    }
#endif
};

KINETAPE_SUITE(SharedFoldersTest)

} // namespace kinetape

#include "shared_folders_test.moc"
