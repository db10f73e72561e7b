#include "formats/common/text_decoder.h"
#include "formats/common/text_file.h"
#include "language/common/printable.h"
#include "support/full_disk.h"
#include "support/samples.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;

namespace {

class EndlessStream : public QIODevice {
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 most) override { return std::fill_n(data, most, 'x') - data; }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
};

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding).encode(text);
}

} // namespace

class TestTextFile : public QObject {
    Q_OBJECT

private slots:
    void ownFilesAreTextDespiteControlCharacters() {
        const QByteArray noise = "otter\t" + QByteArray(20, '\x19');
        QVERIFY(!decodeText(noise).ok());
        QVERIFY(decodeText(QByteArray("# Parlour word list 1\n" + noise)).ok());
    }

    void decodes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("notices");
        const QString text = "l’été\n\nœuf\n";
        const QString marked = QChar(QChar::ByteOrderMark) + text;
        QTest::newRow("UTF-8") << text.toUtf8() << 0;
        QTest::newRow("mark") << "\xEF\xBB\xBF" + text.toUtf8() << 0;
        QTest::newRow("two marks") << "\xEF\xBB\xBF\xEF\xBB\xBF" + text.toUtf8() << 0;
        QTest::newRow("UTF-16 LE") << encoded(marked, QStringConverter::Utf16LE) << 0;
        QTest::newRow("UTF-16 BE") << encoded(marked, QStringConverter::Utf16BE) << 0;
        QTest::newRow("UTF-16 LE, no mark") << encoded(text, QStringConverter::Utf16LE) << 0;
        QTest::newRow("UTF-16 BE, no mark") << encoded(text, QStringConverter::Utf16BE) << 0;
        QTest::newRow("Windows") << QByteArray("l\x92\xE9t\xE9\r\n\r\n\x9Cuf\r\n") << 1;
        QTest::newRow("CR") << text.toUtf8().replace("\n", "\r") << 0;
        QTest::newRow("CR CR LF") << text.toUtf8().replace("\n", "\r\r\n") << 0;
    }

    void decodes() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, notices);
        const auto result = decodeText(bytes);
        QVERIFY(result.ok());
        QCOMPARE(result->value, "l’été\n\nœuf\n");
        QCOMPARE(result->notices.size(), notices);
    }

    void aLatin1LetterAtTheVeryEndIsKept() { QCOMPARE(decodeText(QByteArray("caf\xE9"))->value, "café"); }

    void refusesWhatIsNoText() {
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("picture"), QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0", 17));
        QVERIFY(readTextFile(folder.filePath("picture"), kMebibyte).error().cause.contains("binary"));
        QVERIFY(readTextFile(folder.path(), kMebibyte).error().cause.contains("folder"));
        QVERIFY(readTextFile(folder.filePath("none"), kMebibyte).error().cause.contains("no such file"));
#ifdef Q_OS_UNIX
        QVERIFY(readTextFile("/dev/zero", kMebibyte).error().cause.contains("1 MiB"));
#endif
        EndlessStream stream;
        QVERIFY(stream.open(QIODevice::ReadOnly) && readText(stream, kMebibyte).error().cause.contains("1 MiB"));
        QVERIFY(decodeText(QByteArray("\xFF\xFEx\0y", 5)).error().cause.contains("damaged"));
    }

    void aFailedWriteLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mes jeux d’été.txt");
        QVERIFY(!saveTextFile(path, "the old game"));

        // 1000 bytes stay within Qt's buffer.
        std::optional<test::FullDisk> full(std::in_place);
        const auto problem = saveTextFile(path, QString(1000, u'x'));
        full.reset();

        QVERIFY(problem);
        QCOMPARE(test::readBytes(path), "the old game");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void controlCharactersBecomeEscapes() {
        QCOMPARE(printable("a\033[2J\n\u009B"), "a\\027[2J\\010\\155");
        QCOMPARE(printableLines("a\tb\a\n"), "a\tb\\007\n");
        QCOMPARE(asSentence(" Your move ") + asSentence("Won!") + asSentence(""), "Your move.Won!");
    }
};

QTEST_GUILESS_MAIN(TestTextFile)
#include "test_text_file.moc"
