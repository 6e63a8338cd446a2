# For clang-tidy on each source alone. The search is shallow so that it takes minutes rather than an hour.
# The analyzer does not know that Qt owns what it is handed.
Checks: '-*,clang-analyzer-*,-clang-analyzer-cplusplus.NewDeleteLeaks'
WarningsAsErrors: '*'
HeaderFilterRegex: '/(app|core|ui)/'
ExtraArgs: [-Wno-unknown-warning-option, -fno-caret-diagnostics, -Xclang, -analyzer-config, -Xclang, 'mode=shallow,max-nodes=10000']
