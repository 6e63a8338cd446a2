#include "app/command_line.h"
#include "app/commands.h"
#include "core/models/catalogue.h"
#include "core/runs/lookup.h"
#include "core/runs/validation.h"

#include <QCoreApplication>

namespace kinetape {
namespace {

class ModelListing {
    Q_DECLARE_TR_FUNCTIONS(ModelListing)

public:
    static QString of(const Model& model)
    {
        QString heading =
            tr("%1: %2. %3\n\n").arg(toQString(model.id), translated(model.name), translated(model.summary));
        QList<QStringList> parameters{{tr("ID"), tr("MEANING"), tr("UNIT"), tr("DEFAULT"), tr("ALLOWED")}};
        for (const Parameter& parameter : model.parameters)
            parameters += {toQString(parameter.id), translated(parameter.label), QString::fromUtf8(parameter.unit),
                           valueAsTyped(parameter.initial), allowed(model, parameter)};

        QList<QStringList> presets{{tr("PRESET"), tr("VALUES")}};
        for (const Preset& preset : model.presets) {
            QStringList options;
            for (const auto& [id, value] : preset.changes)
                options += QStringLiteral("--set %1=%2").arg(toQString(id), valueAsTyped(value));
            presets += {translated(preset.label), options.isEmpty() ? tr("the defaults") : options.join(u' ')};
        }
        return heading + aligned(parameters) + u'\n' + aligned(presets);
    }

private:
    static QString allowed(const Model& model, const Parameter& parameter)
    {
        if (parameter.isChoice())
            return listIds(parameter.choices);
        if (!parameter.isNumber())
            return tr("up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY");
        QString text = tr("%1 to %2").arg(asTyped(parameter.limits.min), asTyped(parameter.limits.max));
        for (const Constraint& rule : model.constraints) {
            if (rule.lesser == parameter.id)
                text = (rule.when ? tr("%1; with %3, 0 to %2")
                                        .arg(text, toQString(rule.greater), toQString(rule.when->parameter))
                                  : tr("0 to %1").arg(toQString(rule.greater)));
        }
        for (const Landmark& landmark : parameter.landmarks)
            text += tr("; %1 %2").arg(translated(landmark.label), asTyped(landmark.value));
        return text;
    }

    /// The width of a text in a terminal, where a Chinese or Japanese character takes two cells.
    static qsizetype cellsOf(const QString& text)
    {
        return text.size() + std::ranges::count_if(text, [](QChar letter) { return letter >= u'\u3000'; });
    }

    static QString aligned(const QList<QStringList>& rows)
    {
        QList<qsizetype> widths(rows.front().size());
        for (const QStringList& row : rows) {
            for (qsizetype column = 0; column < row.size(); ++column)
                widths[column] = std::max(widths[column], cellsOf(row[column]));
        }
        QString table;
        for (const QStringList& row : rows) {
            for (qsizetype column = 0; column < row.size(); ++column)
                table += "  " + row[column]
                       + QString(column + 1 < row.size() ? widths[column] - cellsOf(row[column]) : 0, u' ');
            table += u'\n';
        }
        return table;
    }
};

} // namespace

Job listModels(const QStringList& words)
{
    const CommandLine call(words, {});
    const Model* only = call.operand().isNull() ? nullptr : &modelNamed(call.operand());
    return [only] {
        QStringList listings;
        for (const Model& model : catalogue()) {
            if (!only || only == &model)
                listings += ModelListing::of(model);
        }
        print(listings.join(u'\n'));
    };
}

} // namespace kinetape
