// Stands in for somebody's solver, on every system. Its arguments are steps, and the last one is the board file.

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QSaveFile>
#include <QTcpServer>

#include <iostream>

namespace {

constexpr std::chrono::seconds kLongestLife{600};

/// Whoever can connect to the port in `path` knows that this process lives.
int listen(const QString& path) {
    QTcpServer server;
    QSaveFile file(path);
    if (!server.listen(QHostAddress::LocalHost) || !file.open(QIODevice::WriteOnly) ||
        file.write(QByteArray::number(server.serverPort())) < 0 || !file.commit()) {
        return 1;
    }
    QTimer::singleShot(kLongestLife, &QCoreApplication::quit);
    return QCoreApplication::exec();
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList steps = QCoreApplication::arguments().mid(1);
    const QString board = steps.takeLast();
    for (const QString& step : std::as_const(steps)) {
        const QString verb = step.section(u'=', 0, 0);
        const QString value = step.section(u'=', 1);
        if (verb == u"say") {
            std::cout << value.toStdString() << '\n';
        } else if (verb == u"complain") {
            std::cerr << QString(value).replace("PATH", board).toStdString() << '\n';
        } else if (verb == u"frames") {
            for (int frame = 1; frame <= value.toInt(); ++frame) {
                std::cerr << " frame" << frame << '\n';
            }
        } else if (verb == u"board") {
            std::cout << contentOf(board).toStdString();
        } else if (verb == u"count") {
            std::cout << contentOf(board).count(value.toUtf8()) << '\n';
        } else if (verb == u"flood") {
            while (std::cout << "y\n") {
            }
        } else if (verb == u"crash") {
            __builtin_trap();
        } else if (verb == u"listen") {
            return listen(value);
        } else if (verb == u"child") {
            return QProcess::execute(QCoreApplication::applicationFilePath(), {"listen=" + value, board});
        } else if (verb == u"exit") {
            return value.toInt();
        }
    }
    return 0;
}
