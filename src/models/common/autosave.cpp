#include "models/common/autosave.h"

#include "models/common/stored_json.h"

#include <QDir>

namespace parlour {
namespace {

constexpr JsonFormat kFormat{"parlour-autosave", 1};
constexpr int kMostCopies = 32;

} // namespace

Autosave::Autosave(GameDocument& document, QString folder) : m_document(document), m_folder(std::move(folder)) {}

void Autosave::resume() {
    for (const QString& path : candidatePaths()) {
        auto lock = std::make_unique<QLockFile>(path + ".lock");
        if (lock->tryLock(0) && adopt(path)) {
            m_lock = std::move(lock);
            m_path = path;
            connect(&m_document, &GameDocument::changed, this, &Autosave::save);
            return;
        }
    }
    emit trouble(tr("This game cannot save itself, because the folder %1 cannot be written to.").arg(m_folder));
}

void Autosave::setLayout(const QJsonObject& layout) {
    m_layout = layout;
    save();
}

QStringList Autosave::candidatePaths() const {
    const QDir folder(m_folder);
    const QString prefix = "autosave-" + m_document.model().gameId() + "-";
    QStringList names = folder.entryList({prefix + "*.json"}, QDir::Files, QDir::Time);
    for (int number = 1; number <= kMostCopies; ++number) {
        names << prefix + QString::number(number) + ".json";
    }
    names.removeDuplicates();
    for (QString& name : names) {
        name = folder.filePath(name);
    }
    return names;
}

bool Autosave::adopt(const QString& path) {
    const auto problem = QFile::exists(path) ? restoreFrom(path) : std::nullopt;
    if (!problem) {
        return true;
    }
    if (problem->newerVersion) {
        emit trouble(tr("A game kept by a newer version of Parlour was left as it is, in %1.").arg(path));
        return false;
    }
    const auto aside = setAside(path);
    emit trouble(
        tr("The last game cannot be resumed, and was kept as %1. %2").arg(aside.value_or(path), problem->describe()));
    return aside.has_value();
}

std::optional<Problem> Autosave::restoreFrom(const QString& path) {
    const auto content = readStoredJson(path, kFormat);
    if (!content) {
        return content.error();
    }
    auto problem = m_document.restore(*content);
    if (!problem) {
        m_layout = content->value("layout").toObject();
    }
    return problem;
}

void Autosave::save() {
    QJsonObject content = m_document.snapshot();
    content["layout"] = m_layout;
    if (m_path.isEmpty() || content == m_written) {
        return;
    }
    const auto problem = saveStoredJson(m_path, kFormat, content);
    if (!problem) {
        m_written = content;
    } else if (!m_failing) {
        emit trouble(tr("The game could not save itself to %1. %2").arg(m_path, problem->describe()));
    }
    m_failing = problem.has_value();
}

} // namespace parlour
