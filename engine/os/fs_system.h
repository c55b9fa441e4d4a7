// What fs.c and each system's fs_*.c give each other. Nothing outside os/ includes this.
// Files are C library descriptors, in binary mode. A failure leaves its cause in errno.
#pragma once

#include "os/fs.h"

// Fails if the path does not fit. An argument may be `path` itself.
bool fs_format_path(char path[static FS_PATH_SIZE], const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// What follows the last '/'.
const char *fs_name_of(const char *path);

// Whether the permissions allow writing to the existing file, or making files in its folder.
bool system_can_write(const char *path);
bool system_can_write_parent(const char *path);

// Both open a file for writing, or return -1. A new file gets the permissions of `model`, if that
// exists.
int system_open_existing(const char *path);
int system_create(const char *path, const char *model);

// Waits until the file's content is on the disk. Succeeds for a pipe or a device.
bool system_sync(int file);

// Renames in one step, replacing any target, and waits until the new name is on the disk.
bool system_replace(const char *path, const char *target);

// These clean up after a failure, so they report none of their own.
void system_remove(const char *path);
void system_make_empty(const char *path);
