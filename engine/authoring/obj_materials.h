// The colours of an OBJ model, from its MTL files.
#pragma once

#include "authoring/obj_model.h"

// A colour from 0 to 1 may go somewhat over. One that goes over by this much runs from 0 to 255.
enum { OBJ_BRIGHTEST_FRACTION = 16, OBJ_BYTE_WHITE = 255 };

// What an `mtllib` line asks for.
typedef struct ObjLibrary {
    const char *names;
    int line;
} ObjLibrary;

// The index of the model's material of that name, or -1.
int obj_materials_find(const ObjModel *obj, const char *name);

// Paints the model's materials, and warns of any that it cannot. Wherever a library is said to be,
// it is looked for only in the model's own folder.
void obj_materials_read(ObjModel *obj, const ObjLibrary *libraries, int count);

// Red, green and blue from 0 to 1, as 0xRGB.
int obj_materials_color(const double *channels);
