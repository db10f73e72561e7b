#pragma once

#include "engine/connect4/line.h"

#include <QCoreApplication>

namespace parlour::connect4 {

class Model;

/// Decides what of the model is heard, and has the model send it: each disc, and what the side panel says.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(Model& model) : m_model(model) {}

    /// The last move of this line was played just now.
    void tellMove(const Line& line);
    /// The next change is no news: it was loaded, or the window says it.
    void hush() { m_hushed = true; }
    /// After every change.
    void follow();

    QString state() const;

private:
    enum class ReviewStage { Off, Begun, Ready };

    void followAsides();
    void followReview();
    void followVerdict();
    /// What the side panel says, apart from the review.
    QStringList asides() const;
    QString analysis() const;
    QString review() const;

    Model& m_model;
    QString m_verdict;
    QStringList m_asides;
    ReviewStage m_reviewStage = ReviewStage::Off;
    bool m_hushed = false;
};

} // namespace parlour::connect4
