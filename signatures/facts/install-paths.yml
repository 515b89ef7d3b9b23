# Where package managers put things. A frame whose file or binary lies there belongs to the package `name`.
# Each entry is a literal, and a pattern that is tried on paths that hold it. Paths have forward slashes, and the first
# entry that fits wins.

# npm, pnpm, Yarn, Bun and Deno
- ['node_modules/', '.*node_modules/(?P<name>(?:@[^/]+/)?[^/.][^/]*)/']
- ['npm/registry.', '.*npm/registry\.[^/]+/(?P<name>(?:@[^/]+/)?[^/]+)/']
# Python. A wheel keeps the libraries that it brings in `NAME.libs`.
- ['-packages/', '(?i).*/(?:site|dist)-packages/(?:[^/]+\.egg/)?(?P<name>\w+)']
# RubyGems and Bundler
- ['/gems/', '.*/gems/(?P<name>[\w.-]+?)-(?:\d[^/]*|[0-9a-f]{12})/']
- ['/extensions/', '.*/extensions/[^/]+/\d[^/]*/(?P<name>[\w.-]+?)-\d[^/]*/']
# Cargo
- ['registry/src/', '.*registry/src/[^/]+/(?P<name>[\w-]+?)-\d+\.\d']
- ['git/checkouts/', '.*git/checkouts/(?P<name>[\w-]+)-[0-9a-f]{16}/']
- ['/rust/deps/', '/rust/deps/(?P<name>[\w-]+?)-\d+\.\d']
# A crate that was vendored, or whose build has cut the start off its paths
- ['.rs', '(?:.*/)?(?:\w+__)?(?P<name>[\w-]+?)-\d+\.\d+\.\d[^/]*/src/.*\.rs$']
- ['vendor/', '(?:.*/)?vendor/(?P<name>[\w-]+)/src/.*\.rs$']
# Go modules
- ['@v', '(?:.*/pkg/mod/|(?=[\w-]+\.[a-z]+/))(?:[^@]*?/)?(?P<name>[^/@]+)(?:/v\d+)?@v\d']
# Composer
- ['.php', '(?:.*/)?vendor/(?P<name>[\w.-]+/[\w.-]+)/']
# Dart's pub
- ['cache/hosted/', '.*cache/hosted/[^/]+/(?P<name>\w+)-\d']
# Julia's Pkg
- ['/packages/', '.*\.julia/packages/(?P<name>\w+)/']
# R
- ['/libs/', '.*/(?:site-library|library|[\w-]+-library/[\d.]+)/(?P<name>[A-Za-z][\w.]*)/libs/']
# Swift Package Manager and CocoaPods
- ['/checkouts/', '.*(?:\.build|SourcePackages)/checkouts/(?P<name>[\w.-]+)/']
- ['/Pods/', '.*/Pods/(?P<name>[\w.-]+)/']
# LuaRocks, and Neovim's plugin managers
- ['/lua/5.', '.*/(?:share|lib)/lua/5\.\d/(?P<name>[\w-]+)']
- ['/lua/', '.*/(?:lazy|plugged|pack/[^/]+/(?:start|opt))/(?P<name>[\w.-]+)/lua/']
# NuGet, vcpkg, Conan and CMake's FetchContent
- ['.nuget/', '.*\.nuget/packages/(?P<name>[\w.-]+)/']
- ['buildtrees/', '.*vcpkg/buildtrees/(?P<name>[\w-]+)/']
- ['.conan/', '.*\.conan/data/(?P<name>[\w-]+)/']
- ['_deps/', '.*/_deps/(?P<name>[\w-]+)-(?:src|build)/']
