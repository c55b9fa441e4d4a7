// Fuzzes OBJ models: imports each as `picket import-hull` does, then draws and flies the hull.
// The input is also used as the MTL file, since each reader skips the other's lines.
#include <string.h>

#include "authoring/hull_json_writer.h"
#include "harness.h"
#include "trial_flight.h"

static const char *model_path, *materials_path;

void fuzz_start(Arena *arena) {
    model_path = arena_format(arena, "%s/model.obj", fuzz_scratch());
    materials_path = arena_format(arena, "%s/model.mtl", fuzz_scratch());
    trial_flight_prepare(arena);
}

void fuzz_use(TextFile file, Arena *arena) {
    static const ImportSettings SETTINGS[] = {
        {25, AXIS_MINUS_Z, AXIS_Y}, {900, AXIS_Y, AXIS_Z}, {1, AXIS_X, AXIS_MINUS_Y}};
    ImportSettings settings = SETTINGS[file.size % COUNT_OF(SETTINGS)];
    fuzz_write(model_path, file.text, file.size);
    fuzz_write(materials_path, file.text, file.size);
    ObjModel obj;
    ImportedMesh mesh;
    Error error;
    if (!obj_read(&obj, arena, model_path, &error) ||
        !imported_mesh_from_obj(&mesh, &obj, settings, &error)) {
        fuzz_check_refusal(model_path, &error);
        return;
    }
    const char *text = hull_json_new(arena, (FolderAndFileStem){"hulls", "it"}, &mesh);
    text = hull_json_with_mesh(arena, text, &mesh, settings);
    TextFile written = {"it.json", text, strlen(text)};
    const Hull *hull = hull_read_file(&(HullCache){.arena = arena}, "hulls", "it", written, &error);
    if (!hull) {
        fuzz_fail("the importer made a hull that the game refuses: %s", error.text);
    }
    trial_flight(hull, arena);
}
