// Stands for the loader, which WebGL does without.
#include <GLES3/gl3.h>
