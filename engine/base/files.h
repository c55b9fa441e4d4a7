// The game's data, with mods laid over it. Paths are relative and use '/': "hulls/raider.json".
// Nothing is cached, so reading a file again sees the latest edit.
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/error.h"
#include "base/mod.h"

typedef struct TextFile {
    const char *name; // where it really is, for error messages
    const char *text; // valid UTF-8 with no BOM, ending in NUL; line ends are as saved
    size_t size;
} TextFile;

typedef struct BinaryFile {
    const char *name;
    const unsigned char *bytes; // followed by a zero that `size` does not count
    size_t size;
} BinaryFile;

// A relative `data_folder` starts from the folder that the executable is really in.
bool files_open(const char *program_path, const char *data_folder, Error *error);
void files_close(void);

// The system path of the game's own data.
const char *files_data_folder(void);

// A folder or zip. Later mods win over earlier ones, and none can replace anything in scripts/.
// The first of these prints a warning for each name in it that has its case wrong.
bool mod_stack_add(const char *system_path, Error *error);
bool mod_stack_add_quietly(const char *system_path, Error *error);

// If the file lies in a folder called missions, hulls or locations, or in one of the folders of
// sounds under assets, adds the mod that the folder is part of.
bool mod_stack_add_containing(const char *system_path, Error *error);

// They count from 0, in the order that they were added.
int mod_stack_count(void);
const MountedMod *mod_stack_at(int index);

// The index of the mod whose file wins, or -1 if the game's does or there is none.
int mod_stack_provider(const char *path);

// Takes off all but the first `count` of the mods.
void mod_stack_truncate(int count);

// Says whose files win from now on: one of these, or the index of a mod. While one mod is in front,
// others that have campaigns supply only the files that nothing else does.
typedef enum ModPriority {
    MODS_LAST_WINS = -1,         // as at first
    MODS_WITHOUT_CAMPAIGNS = -2, // the same, leaving out every mod that has a campaign
    MODS_DISABLED = -3,
} ModPriority;
int mod_stack_set_priority(int front); // returns what was

// The name of the folder that a file is really in, and its own less the extension.
typedef struct PathParts {
    const char *folder, *id;
} PathParts;
PathParts files_split_path(Arena *arena, const char *system_path);

// A zip's table of contents is read only when it is opened, so do this before reading edits.
bool mod_stack_reopen(Error *error);

bool files_read(Arena *arena, const char *path, TextFile *file, Error *error);
bool files_read_binary(Arena *arena, const char *path, BinaryFile *file, Error *error);
bool files_read_in_mod(Arena *arena, const MountedMod *mod, const char *path, TextFile *file,
                       Error *error);
bool files_read_system(Arena *arena, const char *system_path, TextFile *file, Error *error);

// Opens a file to read its bytes. NULL if it cannot, or if the file is one of the command's
// outputs.
FILE *files_open_input(const char *system_path, Error *error);

// These bytes, or else all that is left in the stream.
typedef struct FileContent {
    const void *bytes;
    size_t size;
    FILE *stream;
} FileContent;

// All or nothing: if it fails, or the power does, a file that was already there is left as it was.
// Links are followed, and a file keeps its permissions. Commands write through base/output.h.
bool files_write_content(const char *system_path, FileContent content, Error *error);
bool files_write_system(const char *system_path, const void *bytes, size_t size, Error *error);

// Whether the folder and the permissions would let it be written.
bool files_can_write(const char *system_path, Error *error);

// Makes a change to the names in the folder around the path outlast a power cut, where it can.
void files_sync_folder_of(const char *system_path);

// Of what a path leads to. A regular file is never empty, and a device is one such as /dev/null.
typedef enum FileType {
    FILE_MISSING,
    FILE_EMPTY,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_PIPE,
    FILE_DEVICE,
    FILE_OTHER,
} FileType;
FileType fs_type(const char *system_path);

// Where a path leads once every link is followed, whether or not a file is there yet.
const char *files_target(Arena *arena, const char *system_path);

#define FS_STDOUT_PATH "/dev/stdout"

// Whether it is the file or pipe that standard output goes to.
bool fs_is_stdout(const char *system_path);

// Waits until no other process has that lock. Where a folder cannot be locked, it does nothing.
int fs_lock_parent(const char *system_path);
void fs_unlock(int lock);

// True unless something has that name, even if it is unreadable or a link that leads nowhere.
bool fs_exists(const char *system_path);

// Whether the last name in the path is itself a symbolic link.
bool fs_is_link(const char *system_path);

// Whether two paths lead to one file that exists, however they are spelt or linked.
bool fs_same_file(const char *system_path, const char *other_system_path);

// The ids (names less the extension) in a folder, sorted and ending with NULL.
const char **files_list(Arena *arena, const char *folder, const char *extension);
const char **files_list_in_mod(Arena *arena, const MountedMod *mod, const char *folder,
                               const char *extension);
const char **files_list_system(Arena *arena, const char *system_path, const char *extension);

// To the error for an unknown id, adds any mod whose names may have been misread. With no `folder`,
// only zips are considered.
void files_add_encoding_hint(const char *folder, const char *id, Error *error);

// Reads folder/id + extension. An id that does not exist is reported as an unknown `what`.
bool files_read_id(Arena *arena, const char *what, const char *folder, const char *id,
                   const char *extension, TextFile *file, Error *error);
