# Cross-compiles for aarch64 Linux with Debian's or Ubuntu's GCC, and runs the tests under QEMU.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
include("${CMAKE_CURRENT_LIST_DIR}/Cross.cmake")
