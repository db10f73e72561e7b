#pragma once

#include <QObject>
#include <QTimer>

#include <optional>

namespace parlour::mlstone {

class Model;

/// Makes a person's obvious actions for them, one by one as if they clicked, so a referee elsewhere can follow too.
class Autoplay : public QObject {
    Q_OBJECT

public:
    explicit Autoplay(Model& model);

    /// Every ready creature attacks the enemy hero.
    void attackWithAll() { start(Task::Attack); }
    /// Whether the game here is decided, and only its last blows are left.
    bool canFinish() const;
    void finish();
    void stop();

private:
    enum class Task { Attack, Finish };

    void start(Task task);
    void follow();
    void step();

    Model& m_model;
    std::optional<Task> m_task;
    int m_actedAt = -1; ///< the step from which the last action was made
    QTimer m_pause;
};

} // namespace parlour::mlstone
