// Preloaded into the game, this makes udev list one gamepad. Each reader of the pad gets a pipe of
// its own in $PAD_FOLDER, to which a test writes the events that the kernel would.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char pad;

void *udev_enumerate_get_list_entry(void *list) { return &pad; }
void *udev_list_entry_get_next(void *entry) { return NULL; }
const char *udev_list_entry_get_name(void *entry) { return "/pad"; }
void *udev_device_new_from_syspath(void *udev, const char *path) { return &pad; }
const char *udev_device_get_syspath(void *device) { return "/pad"; }
void *udev_device_unref(void *device) { return NULL; }

// The path is relative to a descriptor, since readers skip any device with "js" in its path.
const char *udev_device_get_devnode(void *device) {
    static atomic_int readers;
    char *path;
    if (asprintf(&path, "%s/reader-%d", getenv("PAD_FOLDER"), readers++) < 0) return NULL;
    mkfifo(path, 0600);
    if (asprintf(&path, "/proc/self/fd/%d", open(path, O_PATH)) < 0) return NULL;
    return path;
}

static void set_bits(unsigned char *bits, int first, int last) {
    for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E') {
        int (*real)(int, unsigned long, void *) = dlsym(RTLD_NEXT, "ioctl");
        return real(file, request, answer);
    }
    int number = _IOC_NR(request);
    memset(answer, 0, _IOC_SIZE(request));
    if (number == _IOC_NR(EVIOCGNAME(0))) strcpy(answer, "Simulated pad");
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, BTN_SOUTH, BTN_THUMBR);
        set_bits(answer, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    }
    if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) set_bits(answer, ABS_X, ABS_Y);
    if (number >= _IOC_NR(EVIOCGABS(0)))
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -32768, .maximum = 32767};
    return 0;
}
