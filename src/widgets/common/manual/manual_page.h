#pragma once

#include <QTextBrowser>

namespace parlour {

/// Markdown, set in the theme's colours with room between its parts. It follows no link by itself.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// Shows the page from the heading with this number, counted from 0, and marks `words` wherever they stand.
    void present(const QString& markdown, int heading, const QStringList& words);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void markWords();
    void scrollToCaret();

    QString m_markdown;
    QStringList m_words;
    int m_heading = 0;
    bool m_wasScrolled = false;
};

} // namespace parlour
