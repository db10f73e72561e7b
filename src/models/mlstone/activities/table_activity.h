#pragma once

#include "engine/mlstone/advice.h"
#include "models/common/activity.h"
#include "models/mlstone/playback.h"

namespace parlour::mlstone {

class Model;

/// What the table is being used for. It prompts as in an ordinary game; each way to play changes parts of that.
class TableActivity : public Activity {
    Q_OBJECT

public:
    explicit TableActivity(Model& model) : m_model(model) {}

    Prompt prompt() const override;
    QString objectionTo(Command command) const override;
    /// Hears of every change before the views do.
    virtual void follow() {}

    /// A match that is shown in place of the kept one, which waits meanwhile.
    virtual DuelMatch* practice() { return nullptr; }
    /// While this holds, nobody moves.
    virtual bool holdsPlay() const { return false; }
    /// Why a legal action is not taken; empty if it is.
    virtual QString objectionToAction(const Action& /*action*/) const { return {}; }
    /// Actions to point out, from the step shown.
    virtual Turn pointedTurn() const { return {}; }
    /// Gives hints, on another thread.
    using Adviser = Advice (*)(const State& state, const std::stop_token& stop);
    virtual Adviser adviser() const { return &advise; }

protected:
    Model& model() const { return m_model; }
    /// The prompts while a person can act, and at the end.
    virtual Prompt onTurn() const;
    virtual Prompt atEnd() const;
    Prompt::Sign moversSign() const;
    static Offer review() { return {"actionReview"}; }

private:
    Prompt onHint() const;
    Offer present(const QString& name, const QString& text) const;

    Model& m_model;
};

class PlainPlay : public TableActivity {
public:
    using TableActivity::TableActivity;

    QString kind() const override { return "game"; }
    Role role() const override { return Role::Play; }
};

} // namespace parlour::mlstone
