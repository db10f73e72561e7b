#pragma once

#include <QBoxLayout>
#include <QWidget>

class QLabel;
class QPushButton;

namespace parlour::hangman {

/// Stands in the game's place, under a title and a way back.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const QString& title);

signals:
    /// Something was started, or the person goes back.
    void finished();

protected:
    QVBoxLayout& column() const { return *m_column; }
    void setTitle(const QString& title);
    /// Says it under the title, and to a screen reader. An empty one clears it.
    void showProblem(const QString& problem);
    static QLabel* makeLabel(const QString& text);
    static QPushButton* makeButton(const char* name, const QString& text, bool isPrimary = false);

    virtual void goBack() { emit finished(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* m_column;
    QLabel* m_title;
    QLabel* m_problem;
};

} // namespace parlour::hangman
