//! The words of online play.

texts! {
    ONLINE_ABOUT: "Join a match, or host one for friends", "경기에 참가하거나 친구들을 위해 방을 엽니다";
    JOIN: "Join", "참가";
    JOIN_ABOUT: "A friend's game, or a server's quick match", "친구가 연 게임 또는 서버의 빠른 경기";
    PRIVATE_ROOM: "Private room", "비공개 방";
    PRIVATE_ROOM_ABOUT: "Make or join a room by its name", "이름으로 방을 만들거나 들어갑니다";
    SPECTATE: "Spectate", "관전";
    SPECTATE_ABOUT: "Watch a match", "경기를 구경합니다";
    HOST_ARENA: "Host an arena", "아레나 열기";
    HOST_ARENA_ABOUT: "One big world for friends on your network", "같은 네트워크의 친구들과 넓은 세계에서";
    HOST_MATCH: "Host a match", "경기 열기";
    HOST_MATCH_ABOUT: "Rounds for up to eight, by your rules", "내가 정한 규칙으로 최대 8인 경기";
    CANNOT_HOST: "Cannot open a server: {0}", "서버를 열 수 없습니다: {0}";
    LOOKING: "Looking for games nearby...", "가까운 게임을 찾는 중...";
    CANNOT_LOOK: "Cannot look nearby: {0}", "게임을 찾을 수 없습니다: {0}";
    NEARBY_ARENA: "Arena nearby", "가까운 아레나";
    NEARBY_MATCH: "Match nearby", "가까운 경기";
    NEARBY_ABOUT: "Your friend's screen shows the same code", "친구 화면에도 같은 코드가 보입니다";
    USED_ABOUT: "You have played here before", "전에 플레이한 곳입니다";
    KNOWN_KEY: "Its key: {0}", "서버 키: {0}";
    HOW_TO_HOST: "No game yet. To host one, go back and choose Host an arena or Host a match",
        "아직 게임이 없습니다. 뒤로 가서 아레나 열기나 경기 열기를 고르세요";
    HOW_TO_SERVE: "A private room needs a `snake serve`. Without one, choose Host a match",
        "비공개 방에는 `snake serve`가 필요합니다. 없으면 경기 열기를 고르세요";
    HINT_JOIN: "join", "참가";
    ADDRESS: "Address", "주소";
    ADDRESS_ABOUT: "The server's name or address, with :port unless it is 7625",
        "서버 이름이나 주소, 포트가 7625가 아니면 :포트를 붙입니다";
    ROOM: "Room", "방 이름";
    ROOM_ABOUT: "Whoever knows the name can come in", "이름을 아는 사람은 누구나 들어올 수 있습니다";
    ROOM_TO_WATCH_ABOUT: "Leave it empty to watch a quick match", "비워 두면 빠른 경기를 관전합니다";

    ROOM_HEADING: "Room: {0}", "방: {0}";
    QUICK_MATCH: "Quick match", "빠른 경기";
    SEATS: "Seats", "자리";
    BOTS: "Bots", "봇";
    BOT: "bot {0}", "봇 {0}";
    ROUNDS_TO_WIN: "Rounds to win", "목표 승수";
    TWIST_NOT_ON_OFFER: "The server or someone here needs an upgrade to play this twist",
        "서버나 참가자의 버전이 낮아 이 트위스트를 고를 수 없습니다";
    SET_BY_MAZE: "This comes with the maze", "미로에 포함된 규칙입니다";
    MAZES_TOO_LARGE: "Your own mazes are on offer up to 60x30", "내 미로는 60x30 크기까지 고를 수 있습니다";
    SPECTATORS: "Spectators", "관전자";
    READY: "ready", "준비 완료";
    NOT_READY: "not ready", "준비 안 됨";
    AWAY: "reconnecting", "다시 연결 중";
    PING: "ping {0} ms", "핑 {0} ms";
    HOSTED_AT: "Friends choose Online and Join, or type: {0}", "친구는 온라인에서 참가를 고르거나 입력: {0}";
    GATHERING: "Waiting a few seconds for others; bots take the empty seats", "몇 초 동안 참가자를 모으는 중, 빈자리는 봇이 채웁니다";
    NEEDS_RIVAL: "Waiting for another player; or turn the bots on", "다른 참가자를 기다리거나 봇을 켜세요";
    WAITING_FOR_READY: "The match starts when everyone is ready", "모두 준비되면 시작합니다";
    SPECTATING: "Spectating", "관전 중";
    IN_NEXT_ROUND: "You are in as soon as a round has a seat for you", "자리가 나는 라운드부터 참가합니다";
    ONLY_BOTS_LEFT: "Only bots are left: skipping to the result", "봇만 남아 결과로 넘어갑니다";
    NEXT_ROUND_SOON: "The next round is about to start", "곧 다음 라운드가 시작됩니다";
    REMATCH_SOON: "Stay for a rematch", "잠시 뒤 재경기가 시작됩니다";
    SERVER_CLOSING: "The server shuts down after this round", "이번 라운드가 끝나면 서버가 종료됩니다";
    HAS_LEFT: "{0} has left", "{0} 님이 나갔습니다";
    HAS_LEFT_TO_BOT: "{0} has left; {1} takes over", "{0} 님이 나가 그 자리는 {1} 차지입니다";
    HOST_LEFT: "The host has left, so the game is over", "방장이 나가 게임이 끝났습니다";
    HINT_LOBBY: "lobby", "대기실";

    GAME_CODE: "Game {0}", "게임 {0}";
    FRIENDS_JOIN: "Friends choose Online, then Join", "친구는 온라인에서 참가를 고릅니다";
    WAITING_FOR_HOST: "Waiting for the host to let you in...", "방장의 허락을 기다리는 중...";
    COMPARE_CODE: "Your friend's screen shows the same code. If not, this is another game",
        "친구 화면에도 같은 코드가 보여야 합니다. 다르면 다른 게임입니다";
    DROPPING_IN: "Dropping in...", "들어가는 중...";
    KNOCK_AT: "Let {0} into game {1}? {2}", "{0} 님을 게임 {1}에 들일까요? {2}";
    KNOCK: "Let {0} in? {1}", "{0} 님을 들일까요? {1}";
    HINT_LET_IN: "let in", "허락";
    HINT_TURN_AWAY: "turn away", "거절";
    CONFIRM_REMOVE: "Remove {0}? {1}", "{0} 님 내보내기? {1}";
    HINT_REMOVE: "remove", "내보내기";
    HINT_ANOTHER: "someone else", "다른 사람";

    KEY_CHANGED_WHY: "Either it was set up anew, or someone is posing as it.", "서버를 새로 설치했거나, 누군가 서버인 척하고 있습니다.";
    KEY_CHANGED_ADVICE: "Trust it only if `snake serve` prints the new key there. Nothing was sent",
        "그곳의 `snake serve`가 새 키를 출력할 때만 믿으세요. 보낸 것은 없습니다";
    HOSTED_INSTEAD: "A hosted game answers at {0}, not the server that you know there.", "{0}에서 알던 서버가 아니라 누군가 연 게임이 응답합니다.";
    HOSTED_INSTEAD_ADVICE: "Join only if your friend's screen shows the same code. Nothing was sent",
        "친구 화면에 같은 코드가 보일 때만 참가하세요. 보낸 것은 없습니다";
    OLD_KEY: "Old key", "이전 키";
    NEW_KEY: "New key", "새 키";
    HINT_TRUST: "trust the new key", "새 키 믿기";
    TRUST_IN_MENU: "If its owner confirms that, choose the server in the menu, under Online",
        "서버 주인이 확인해 주면 메뉴의 온라인에서 그 서버를 고르세요";
    CANNOT_CHECK_KEY: "Cannot check the server's key: {0}", "서버 키를 확인할 수 없습니다: {0}";
    SERVER_NOT_REMEMBERED: "The server's key is not remembered", "서버 키를 기억하지 못했습니다";

    CONNECTING: "Connecting to {0}...", "{0}에 연결하는 중...";
    RECONNECTING: "Connection lost; trying again for {0} s", "연결이 끊겼습니다. {0}초 동안 다시 시도합니다";
    UNREACHABLE: "Cannot reach {0}: {1}. Is `snake serve` running there?",
        "{0}에 연결할 수 없습니다: {1}. 서버가 켜져 있나요?";
    NO_ANSWER: "{0} does not answer as a snake server, or is too busy", "{0}에서 snake 서버의 응답이 없거나 서버가 너무 바쁩니다";
    KEY_CHANGED: "The key of {0} has changed since you last played there", "{0}의 키가 지난번과 달라졌습니다";
    BYE_ALTERED: "Disconnected: something on the way to the server changes the data", "서버로 가는 길에서 데이터가 바뀌어 연결을 끊었습니다";
    LOST: "The connection to the server is lost", "서버와의 연결이 끊겼습니다";
    BYE_UPGRADE_SERVER: "The server is older than your game; its owner must upgrade it",
        "서버가 내 게임보다 오래된 버전입니다. 서버를 업그레이드해야 합니다";
    BYE_UPGRADE_GAME: "The server is newer than your game; upgrade snake to play there",
        "서버가 내 게임보다 새 버전입니다. snake를 업그레이드하세요";
    BYE_UNKNOWN_TWIST: "That room plays a twist that your game lacks; upgrade snake to join",
        "내 게임에 없는 트위스트를 쓰는 방입니다. snake를 업그레이드하세요";
    BYE_GARBAGE: "Disconnected: a message made no sense", "알 수 없는 메시지 때문에 연결이 끊겼습니다";
    BYE_FLOOD: "Disconnected: too many messages", "메시지가 너무 많아 연결이 끊겼습니다";
    BYE_IDLE: "Disconnected: idle for too long", "오래 조작하지 않아 연결이 끊겼습니다";
    BYE_SERVER_FULL: "The server is full; try again later", "서버가 가득 찼습니다. 나중에 다시 시도하세요";
    BYE_ADDRESS_FULL: "Too many connections from your address", "이 주소에서 온 연결이 너무 많습니다";
    BYE_TRIES: "Too many tries at room names; wait a minute", "방 이름을 너무 많이 시도했습니다. 잠시 기다리세요";
    BYE_ROOM_FULL: "That room is full", "방이 가득 찼습니다";
    BYE_NO_ROOM: "There is no such room to watch", "그런 방이 없습니다";
    BYE_SEAT_GONE: "The connection was lost, and your seat is no longer held", "연결이 끊긴 사이 자리가 없어졌습니다";
    BYE_TURNED_AWAY: "The host has not let you in", "방장이 입장을 허락하지 않았습니다";
    BYE_DOOR_BUSY: "Others are waiting to be let in; try again in a moment", "다른 사람들이 기다리고 있습니다. 잠시 뒤 다시 시도하세요";
    BYE_KNOCKS: "Too many tries from your address; the host must open a new game", "이 주소에서 너무 많이 시도했습니다. 방장이 게임을 새로 열어야 합니다";
    BYE_REMOVED: "You were removed from this game", "이 게임에서 내보내졌습니다";
    BYE_OTHER_GAME: "Another game answers there than the one that was listed", "목록에 있던 것과 다른 게임이 응답합니다";
    BYE_SHUTDOWN: "The server has shut down", "서버가 종료되었습니다";
}
