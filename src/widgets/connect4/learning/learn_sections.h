#pragma once

#include <QCoreApplication>

#include <functional>

class QAbstractButton;
class QWidget;

namespace parlour::connect4 {

class Model;
class SidePanel;

/// Builds the side panel's section for each way to learn. The sections outlive it.
class LearnSections {
    Q_DECLARE_TR_FUNCTIONS(LearnSections)

public:
    LearnSections(Model& model, SidePanel& panel) : m_model(model), m_panel(panel) {}

    void addAll();

private:
    void addLessons();
    void addCourse();
    void addPuzzles();
    void addMistakes();
    void addDrill();
    /// `refresh` is called after each change during an activity of this kind.
    void add(const QString& kind, QWidget* section, const QAbstractButton* leave, const std::function<void()>& refresh);

    Model& m_model;
    SidePanel& m_panel;
};

} // namespace parlour::connect4
