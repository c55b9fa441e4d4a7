// A PhysicsFS stream that reads as the zip's compressed data followed by its cleaned table.
#include <physfs.h>
#include <stdlib.h>
#include <string.h>

#include "base/zip.h"
#include "os/fs.h"

typedef struct ZipStream {
    PHYSFS_Io io;
    Zip zip;
    const char *path;
    FILE *file;
    size_t position;
} ZipStream;

static PHYSFS_Io *open_stream(const Zip *zip, const char *path);

static PHYSFS_sint64 stream_length(PHYSFS_Io *io) {
    const ZipStream *stream = io->opaque;
    return (PHYSFS_sint64)stream->zip.table_offset + (PHYSFS_sint64)stream->zip.table_size;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 wanted) {
    ZipStream *stream = io->opaque;
    size_t start = stream->position, table = stream->zip.table_offset;
    size_t end = start + smaller(wanted, (size_t)stream_length(io) - start);
    size_t from_file = start < table ? smaller(end, table) - start : 0;
    if (from_file > 0 && (fseek(stream->file, (long)start, SEEK_SET) != 0 ||
                          fread(buffer, 1, from_file, stream->file) != from_file)) {
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return -1;
    }
    if (end > table) {
        memcpy((char *)buffer + from_file, stream->zip.table + (start + from_file - table),
               end - start - from_file);
    }
    stream->position = end;
    return (PHYSFS_sint64)(end - start);
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 position) {
    if (position > (PHYSFS_uint64)stream_length(io)) {
        PHYSFS_setErrorCode(PHYSFS_ERR_PAST_EOF);
        return false;
    }
    ((ZipStream *)io->opaque)->position = position;
    return true;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((const ZipStream *)io->opaque)->position;
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io) {
    const ZipStream *stream = io->opaque;
    return open_stream(&stream->zip, stream->path);
}

static void stream_destroy(PHYSFS_Io *io) {
    ZipStream *stream = io->opaque;
    fclose(stream->file);
    free(stream);
}

static PHYSFS_Io *open_stream(const Zip *zip, const char *path) {
    ZipStream *stream = malloc(sizeof *stream);
    FILE *file = stream ? fs_open_read(path) : NULL;
    if (!file) {
        free(stream);
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return NULL;
    }
    PHYSFS_Io io = {.opaque = stream,
                    .read = stream_read,
                    .seek = stream_seek,
                    .tell = stream_tell,
                    .length = stream_length,
                    .duplicate = stream_duplicate,
                    .destroy = stream_destroy};
    *stream = (ZipStream){.io = io, .zip = *zip, .path = path, .file = file};
    return &stream->io;
}

bool zip_mount(const Zip *zip, const char *system_path, const char *mount_point) {
    PHYSFS_Io *io = open_stream(zip, system_path);
    bool mounted = io && PHYSFS_mountIo(io, system_path, mount_point, false);
    if (io && !mounted) {
        io->destroy(io);
    }
    return mounted;
}
