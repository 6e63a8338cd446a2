#include "ui/system/messages.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace kinetape {
namespace {

Decision decisionIn(const QMessageBox& box)
{
    switch (box.buttonRole(box.clickedButton())) {
    case QMessageBox::AcceptRole:
    case QMessageBox::YesRole: return Decision::Keep;
    case QMessageBox::DestructiveRole: return Decision::Discard;
    default: return Decision::Cancel;
    }
}

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            QMessageBox::StandardButtons buttons, const OnDecision& then = {})
{
    auto* box = new QMessageBox(icon, QApplication::applicationName(), text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (then)
        QObject::connect(
            box, &QDialog::finished, box, [box, then] { then(decisionIn(*box)); }, Qt::SingleShotConnection);
    return box;
}

QWidget* openQuestion(QWidget* parent, const QString& question, QMessageBox::StandardButton usual,
                      QMessageBox::StandardButtons others, const OnDecision& then)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, others | usual, then);
    box->setDefaultButton(usual);
    box->open();
    return box;
}

} // namespace

void showFailure(QWidget* parent, const Failure& failure, const std::function<void()>& then)
{
    makeMessageBox(parent, QMessageBox::Warning, failure.message().translated(), QMessageBox::Ok, [then](Decision) {
        if (then)
            then();
    })->open();
}

bool reportingFailure(QWidget* parent, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        showFailure(parent, failure);
        return false;
    }
}

void showAbout(QWidget* parent, const QString& title, const QString& text)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::NoIcon, text, QMessageBox::Ok);
    box->setWindowTitle(title);
    box->setIconPixmap(box->windowIcon().pixmap(64));
    box->open();
}

QDialog* showProgress(QWidget* parent, const QString& text, const QString& cancel)
{
    auto* progress = new QProgressDialog(text, cancel, 0, 0, parent);
    progress->setMinimumDuration(300);
    progress->setValue(0);
    QObject::connect(progress, &QProgressDialog::canceled, progress, &QDialog::reject);
    QObject::connect(progress, &QDialog::finished, progress, [progress] {
        progress->reset(); // or else it may still appear
        progress->deleteLater();
    });
    return progress;
}

void askYesOrNo(QWidget* parent, const QString& question, const std::function<void(bool isYes)>& then)
{
    openQuestion(parent, question, QMessageBox::No, QMessageBox::Yes,
                 [then](Decision decision) { then(decision == Decision::Keep); });
}

QWidget* askSaveOrDiscard(QWidget* parent, const QString& question, const OnDecision& then)
{
    return openQuestion(parent, question, QMessageBox::Save, QMessageBox::Discard | QMessageBox::Cancel, then);
}

void askOpenOrDiscard(QWidget* parent, const QString& question, const OnDecision& then)
{
    openQuestion(parent, question, QMessageBox::Open, QMessageBox::Discard | QMessageBox::Cancel, then);
}

void askKeepOrDiscard(QWidget* parent, const QString& warning, const QString& keep, const QString& discard,
                      const OnDecision& then)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Warning, warning, QMessageBox::Cancel, then);
    box->setDefaultButton(box->addButton(keep, QMessageBox::AcceptRole));
    box->addButton(discard, QMessageBox::DestructiveRole);
    box->open();
}

} // namespace kinetape
