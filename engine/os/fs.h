// The operating system's files and folders. Paths are UTF-8, with '/' between names.
// A call that fails returns false or NULL, and leaves the cause in errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { FS_PATH_SIZE = 4096 }; // bytes in a buffer that receives a path

#define FS_STDOUT_PATH "/dev/stdout"

typedef enum FileType {
    FILE_MISSING,
    FILE_EMPTY,   // an ordinary file with no content
    FILE_REGULAR, // an ordinary file with some
    FILE_FOLDER,
    FILE_PIPE,
    FILE_DEVICE, // such as /dev/null or a terminal
    FILE_OTHER,
} FileType;

// The bytes to write, followed by the rest of `stream` if there is one.
typedef struct WriteSource {
    const void *bytes;
    size_t size;
    FILE *stream;
} WriteSource;

// Follows links. Sets errno when it returns FILE_MISSING.
FileType fs_type(const char *path);

// These two do not follow a final link, so a broken link exists.
bool fs_exists(const char *path);
bool fs_is_link(const char *path);

// Whether both paths lead to the same existing file, however they are spelt or linked.
bool fs_same_file(const char *path, const char *other);

// Whether standard output is redirected to this file or pipe.
bool fs_is_stdout(const char *path);

bool fs_is_absolute(const char *path);

// A path from the user, such as "C:\mods\a.zip", in the form above. The result may be in `buffer`.
const char *fs_typed_path(const char *typed, char buffer[static FS_PATH_SIZE]);

// The absolute path of an existing file, with every link followed.
bool fs_real_path(const char *path, char resolved[static FS_PATH_SIZE]);

// The file that writing to `path` would replace or create. It need not exist yet.
bool fs_write_target(const char *path, char target[static FS_PATH_SIZE]);

// The user's home folder, or NULL if it is not known.
const char *fs_home_folder(void);

// Finds the folder where programs keep the user's data, which need not exist yet. The path ends in
// '/'. Returns NULL on success, and otherwise a message that says why there is no such folder.
const char *fs_user_data_folder(char folder[static FS_PATH_SIZE]);

// Returns start(argument), called with a stand-in home folder. For libraries that insist on one.
int fs_call_with_dummy_home(int (*start)(const char *), const char *argument);

// Both streams are binary; close them with fclose. A temporary file is deleted when it is closed.
FILE *fs_open_read(const char *path);
FILE *fs_open_temporary(void);

// Visits each name in the folder, in no set order. A folder that cannot be read has no names.
void fs_list(const char *folder, void (*visit)(const char *name, void *context), void *context);

// Makes one folder. Only this user can open a private one. Succeeds if the name is already taken.
bool fs_make_folder(const char *path, bool is_private);

// Whether the folder and the permissions would let fs_write succeed.
bool fs_can_write(const char *path);

// Atomic: after a failure or a power cut, an existing file still has its old content.
// Follows links, and keeps an existing file's permissions.
bool fs_write(const char *path, WriteSource content);

// Deletes a file, or a link but not what it leads to.
bool fs_remove(const char *path);

// Locks the folder that holds `path` against other processes, waiting if one of them has the lock.
// Does nothing where the folder cannot be locked. Pass the result to fs_unlock in either case.
int fs_lock_parent(const char *path);
void fs_unlock(int lock);
