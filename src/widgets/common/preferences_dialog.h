#pragma once

#include <QDialog>

namespace parlour {

/// Every change takes effect at once; a new language when the dialog has closed.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);
};

} // namespace parlour
