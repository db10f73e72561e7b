#include "widgets/common/preferences_dialog.h"

#include "models/common/plugin_thread.h"
#include "models/common/preferences.h"
#include "ui_preferences_dialog.h"

#include <QFile>

namespace parlour {
namespace {

void bind(QCheckBox* box, const Setting<bool>& setting) {
    box->setChecked(Preferences::get(setting));
    QObject::connect(box, &QCheckBox::toggled, box, [setting](bool on) { Preferences::set(setting, on); });
}

template <class Input>
void bindNumber(Input* input, const Setting<int>& setting) {
    input->setRange(setting.min, setting.max);
    input->setValue(Preferences::get(setting));
    QObject::connect(input, &Input::valueChanged, input, [setting](int value) { Preferences::set(setting, value); });
}

void fill(QComboBox* box, const Setting<QString>& setting, const QList<std::pair<QString, QString>>& choices) {
    for (const auto& [value, text] : choices) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(Preferences::get(setting))));
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent) {
    Ui::PreferencesDialog ui;
    ui.setupUi(this);
    const QString system = tr("Follow the system");
    fill(ui.theme, settings::kTheme, {{"system", system}, {"light", tr("Light")}, {"dark", tr("Dark")}});
    fill(ui.language, settings::kLanguage,
         {{"", system}, {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}});
    bind(ui.animations, settings::kAnimations);
    bindNumber(ui.volume, settings::kVolume);
    bind(ui.muted, settings::kMuted);
    ui.volume->setDisabled(ui.muted->isChecked());
    connect(ui.muted, &QCheckBox::toggled, ui.volume, &QWidget::setDisabled);
    const bool hasSound = QFile::exists(PluginThread::besideProgram("sound"));
    ui.noSound->setVisible(!hasSound);
    ui.form->setRowVisible(ui.volumeLabel, hasSound || QFile::exists(PluginThread::besideProgram("speech")));
    bind(ui.discShapes, settings::kDiscShapes);
    bindNumber(ui.megabytes, settings::kSolverMegabytes);
    bindNumber(ui.computerSpeed, settings::kComputerSpeed);

    connect(ui.theme, &QComboBox::currentIndexChanged, this,
            [box = ui.theme] { Preferences::set(settings::kTheme, box->currentData().toString()); });
    // A new language rebuilds the windows, and this dialog would go with its parent.
    connect(this, &QDialog::finished, this,
            [box = ui.language] { Preferences::set(settings::kLanguage, box->currentData().toString()); });
}

} // namespace parlour
