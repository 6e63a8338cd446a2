#include "ui/state/history.h"

namespace kinetape {
namespace {

class Step : public QUndoCommand {
public:
    Step(History& history, Lesson before, Lesson after, QString series)
        : m_history(history), m_before(std::move(before)), m_after(std::move(after)), m_series(std::move(series))
    {
    }

    void undo() override { emit m_history.restoring(m_before); }
    void redo() override
    {
        if (std::exchange(m_isRecorded, true)) // the stack also calls this on pushing an edit that is already made
            emit m_history.restoring(m_after);
    }

    int id() const override { return m_series.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const Step*>(other);
        if (next.m_series != m_series)
            return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    History& m_history;
    Lesson m_before;
    Lesson m_after;
    QString m_series;
    bool m_isRecorded = false;
};

} // namespace

void History::record(const Lesson& before, const Lesson& after, const QString& series)
{
    if (before != after)
        push(new Step(*this, before, after, series));
}

} // namespace kinetape
