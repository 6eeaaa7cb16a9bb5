// Usage: drop_text WINDOW TYPE TEXT
// Drags a text into an X window by the XDND protocol, as a browser does with a selection, or a file manager with its
// list of files.
#include <X11/Xlib.h>

#include <stdlib.h>
#include <string.h>

static Display* display;
static Window source;
static Window target;

static Atom atom(const char* name) {
    return XInternAtom(display, name, False);
}

static void tell(const char* type, long second, long third) {
    XEvent event = {.xclient = {.type = ClientMessage, .window = target, .message_type = atom(type), .format = 32}};
    event.xclient.data.l[0] = (long)source;
    event.xclient.data.l[1] = second;
    event.xclient.data.l[2] = third;
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(const XSelectionRequestEvent* request, const char* text) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char*)text, (int)strlen(text));
    XEvent event = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property}};
    XSendEvent(display, request->requestor, False, NoEventMask, &event);
}

int main(int argc, char** argv) {
    const long version = 5L << 24;
    display = XOpenDisplay(NULL);
    if (argc != 4 || display == NULL) {
        return 1;
    }
    target = strtoul(argv[1], NULL, 10);
    source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell("XdndEnter", version, (long)atom(argv[2]));
    tell("XdndPosition", 0, 0);
    tell("XdndDrop", 0, CurrentTime);
    for (XEvent event;;) {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            hand_over(&event.xselectionrequest, argv[3]);
        } else if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) {
            return 0;
        }
    }
}
