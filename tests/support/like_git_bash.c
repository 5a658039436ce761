/* Runs a command line as Git Bash does without ConPTY: on pipes whose names pass for a terminal. */
#include <windows.h>

static HANDLE open_pipe(const char *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX, 0, 1, 65536, 65536, 0, NULL);
    return CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
}

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = open_pipe("\\\\.\\pipe\\msys-0-pty0-from-master");
    start.hStdOutput = open_pipe("\\\\.\\pipe\\msys-0-pty0-to-master");
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child;
    DWORD code = 99;
    if (CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &code);
    }
    return code;
}
