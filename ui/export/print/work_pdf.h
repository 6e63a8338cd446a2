// A student's answers, sketches and scores as one PDF to hand in.
#pragma once

#include "ui/export/print/pages.h"
#include "ui/state/session.h"

#include <QCoreApplication>

namespace kinetape {

class WorkPdf {
    Q_DECLARE_TR_FUNCTIONS(WorkPdf)

public:
    static QByteArray of(const Session& session);

private:
    static void printQuestions(Pages& pages, const Document& document);
    static void printPrediction(Pages& pages, const Prediction& prediction, const Lesson& lesson);
    static QString replyText(const Question& question, const Reply& reply, const std::optional<Answer>& answer);
};

} // namespace kinetape
