#include "app/qt_options.h"

namespace kinetape {

QStringList withoutQtOptions(const QStringList& words)
{
    static const QStringList followedByValue{"-display",       "-geometry",
                                             "-icon",          "-name",
                                             "-platform",      "-platformpluginpath",
                                             "-platformtheme", "-plugin",
                                             "-qmljsdebugger", "-qwindowgeometry",
                                             "-qwindowicon",   "-qwindowtitle",
                                             "-session",       "-style",
                                             "-stylesheet",    "-title",
                                             "-visual"};
    static const QStringList flags{"-dograb", "-nograb", "-reverse", "-widgetcount"};
    static const QStringList joinedToValue{"-qmljsdebugger=", "-style=", "-stylesheet="};

    QStringList rest;
    qsizetype index = 0;
    for (; index < words.size() && words[index] != "--"; ++index) {
        const QString option = words[index].startsWith("--") ? words[index].mid(1) : words[index];
        if (followedByValue.contains(option) && index + 1 < words.size())
            ++index;
        else if (!flags.contains(option) && !joinedToValue.contains(option.left(option.indexOf(u'=') + 1)))
            rest += words[index];
    }
    return rest + words.mid(index);
}

} // namespace kinetape
