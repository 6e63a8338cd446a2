#include "core/tables/columns.h"

#include <QRegularExpression>

namespace kinetape {

QString listedColumns(const Columns& columns)
{
    QStringList names;
    for (const Column* column : std::span(columns).first(std::min<std::size_t>(columns.size(), 30))) {
        const QString number = QString::number(column->number);
        names += column->label == number ? number : number + " “" + column->label.left(40) + "”";
    }
    return names.join(", ");
}

QString listedColumns(const Table& table)
{
    return listedColumns(columnsWhere(table, [](const Column&) { return true; }));
}

const Column& columnNamed(const Table& table, const QString& name)
{
    static const QRegularExpression unitPart(R"(\s*([(\[/].*|\sin\s.*))");
    bool isPlace = false;
    const std::size_t place = name.toUInt(&isPlace);
    Columns found;
    for (const bool withUnit : {true, false}) {
        const auto isCalled = [&](QString text) {
            return (withUnit ? text : text.remove(unitPart)).compare(name.simplified(), Qt::CaseInsensitive) == 0;
        };
        if (found.empty())
            found = columnsWhere(table, [&](const Column& column) {
                return isPlace ? column.number == place
                               : isCalled(column.title.name) || isCalled(column.title.fullName);
            });
    }
    if (found.size() != 1)
        throw WrongChoice({found.empty()
                               ? QT_TRANSLATE_NOOP("Core", "No column of numbers is called “%1”. The columns are: %2.")
                               : QT_TRANSLATE_NOOP(
                                   "Core", "Several columns are called “%1”, so give its number. The columns are: %2."),
                           {name, listedColumns(table)}});
    return *found.front();
}

} // namespace kinetape
