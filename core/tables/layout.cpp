#include "core/tables/layout.h"

#include "core/sheets/cell_reader.h"
#include "core/tables/column.h"

namespace kinetape {
namespace {

/// Statistics of a sheet's first rows, from which its layout is guessed.
struct LayoutStatistics {
    void add(std::span<const Cell> row)
    {
        const auto firstNumber = std::ranges::find_if(row, &Cell::isNumber);
        if (std::ranges::count_if(row, &Cell::isNumber) < 3) {
            const WordRow words(row);
            namesColumns |= rows == 0 && words.filled() > 2 && words.motionNames() > 0;
            shortRows += rows > 0 && firstNumber != row.end() ? 1U : 0U;
            return;
        }
        if (rows++ == 0) {
            for (const Cell& cell : row) {
                if (cell.isNumber())
                    firstRow.add(cell.clock ? cell.clock->seconds : cell.value);
            }
        }
        firstColumn.add(firstNumber->clock ? firstNumber->clock->seconds : firstNumber->value);
        const QString label = WordRow({row.begin(), firstNumber}).cells.join(u' ').trimmed();
        labelledRows += std::any_of(row.begin(), firstNumber, std::mem_fn(&Cell::isWord)) ? 1U : 0U;
        namesRows |= isMotionQuantity(Heading::read(label).holds)
                  && std::none_of(firstNumber, row.end(), [](const Cell& cell) { return cell.text.ends_with(':'); });
    }

    std::size_t rows = 0; // with three numbers or more
    std::size_t shortRows = 0;
    std::size_t labelledRows = 0;
    bool namesColumns = false;
    bool namesRows = false;
    StepStatistics firstRow;
    StepStatistics firstColumn;
};

} // namespace

LayoutGuess::LayoutGuess(const Sheet& sheet)
{
    LayoutStatistics survey;
    CellReader reader(sheet);
    for (std::size_t row = 0; row < 200 && reader.next(); ++row) {
        firstRow = survey.rows == 0 ? row : firstRow;
        survey.add(reader.cells);
    }
    if (survey.namesColumns || survey.rows < 2 || survey.shortRows > survey.rows)
        return;
    if (survey.namesRows && survey.labelledRows >= 2 && 4 * survey.labelledRows >= 3 * survey.rows) {
        layout = Layout::Rows;
    } else if (!survey.namesRows && survey.firstRow.count > survey.rows
               && survey.firstRow.rises + 1 == survey.firstRow.count) {
        // Without names, the times are what keeps rising, and a fit needs four of them.
        const bool columnsMakeSense = survey.rows >= 4 && survey.firstColumn.keepsRising();
        layout = columnsMakeSense ? std::nullopt
                                  : std::optional(survey.firstRow.count >= 4 ? Layout::Rows : Layout::Columns);
    }
}

} // namespace kinetape
