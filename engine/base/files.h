// Reading, listing and writing files, with errors that name the file.
//
// A `path` is relative to the game's data, with mods laid over it: "hulls/raider.json".
// A `system_path` names any file on the machine.
// Nothing is cached, so reading a file again sees the latest edit. Results live in the arena.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/mod_stack.h"
#include "os/fs.h"

typedef struct TextFile {
    const char *name; // where the file really is, for error messages
    const char *text; // valid UTF-8 with no BOM, ending in NUL; line ends are as saved
    size_t size;
} TextFile;

typedef struct BinaryFile {
    const char *name;
    const unsigned char *bytes; // followed by a zero that `size` does not count
    size_t size;
} BinaryFile;

// Mounts the game's data. A relative `data_folder` starts from the executable's real folder.
// Closing is safe even if this failed or was never called.
bool files_open(const char *program_path, const char *data_folder, Error *error);
void files_close(void);

// The system path of the game's own data.
const char *files_data_folder(void);

// Mounts one more folder, so that its files have the paths FILES_EXTERNAL "/NAME".
#define FILES_EXTERNAL ".guest"
bool files_mount_external(const char *system_path, Error *error);
void files_unmount_external(void);

// These read a whole file. They fail if it is over 8 MB, or is one of the command's outputs.
bool files_read(Arena *arena, const char *path, TextFile *file, Error *error);
bool files_read_binary(Arena *arena, const char *path, BinaryFile *file, Error *error);
bool files_read_found(Arena *arena, ModFile source, TextFile *file, Error *error);
bool files_read_found_binary(Arena *arena, ModFile source, BinaryFile *file, Error *error);
bool files_read_system(Arena *arena, const char *system_path, TextFile *file, Error *error);
bool files_read_system_binary(Arena *arena, const char *system_path, BinaryFile *file,
                              Error *error);

// Reads folder/id + extension. A missing file is reported as an unknown `what`, such as "hull".
bool files_read_id(Arena *arena, const char *what, const char *folder, const char *id,
                   const char *extension, TextFile *file, Error *error);

// The id that `name` stands for, normalised. A name may leave out a leading number, so that
// "beacon-line" gives "01-beacon-line". An exact match wins, and an unknown name is returned too.
const char *files_resolve_id(Arena *arena, const char *folder, const char *name,
                             const char *extension);

// Prefixes an "unknown id" error with any mod whose file names may have been decoded wrongly.
// With a NULL `folder`, only zips are considered.
void files_add_encoding_hint(const char *folder, const char *id, Error *error);

// Opens a binary stream for the caller to close. Fails if the file is one of the command's outputs.
FILE *files_open_input(const char *system_path, Error *error);

// The ids (names without the extension) in a folder, sorted and ending with NULL. Skips hidden
// files.
const char **files_list(Arena *arena, const char *folder, const char *extension);
const char **files_list_in_mod(Arena *arena, const MountedMod *mod, const char *folder,
                               const char *extension);
const char **files_list_system(Arena *arena, const char *system_path, const char *extension);

// The system path for a path that the user typed or dropped, which may have Windows' backslashes.
const char *files_typed_path(Arena *arena, const char *typed);

// "/mod/hulls/raider.json" has the folder "hulls" and the id "raider". Links are followed first.
typedef struct FolderAndFileStem {
    const char *folder, *id;
} FolderAndFileStem;
FolderAndFileStem files_split_path(Arena *arena, const char *system_path);

// An atomic write, as by fs_write. Commands write through base/overwrite_guard.h instead.
bool files_write_system(const char *system_path, const void *bytes, size_t size, Error *error);

// Makes the folder and any missing parents. An existing folder is no failure.
bool files_make_folder(const char *system_path, Error *error);

// The system path of a file in the player's folder, where saves go. Makes that folder if needed.
const char *files_user_path(Arena *arena, const char *name, Error *error);
