#include "ui/widgets/messages.h"

#include <QApplication>

namespace kinetape {

void showFailure(QWidget* parent, const Failure& failure)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationName(), failure.message().translated(),
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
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

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual)
{
    QMessageBox box(answers == QMessageBox::Ok ? QMessageBox::Warning : QMessageBox::Question,
                    QApplication::applicationName(), question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace kinetape
