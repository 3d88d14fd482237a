# The window's main
