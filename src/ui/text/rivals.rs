//! The words of the ladder.

texts! {
    RIVALS: "Rivals", "라이벌";
    RIVALS_ABOUT: "Climb a ladder of bots, or battle three at once", "봇들을 차례로 꺾거나, 셋과 한꺼번에 겨룹니다";
    RIVALS_HEADING: "Rivals: {0} of {1} beaten", "라이벌: {1}명 중 {0}명 격파";
    NEXT_RIVAL: "Next: {0}, {1}", "다음: {1} {0}";
    ALL_RIVALS_BEATEN: "All are beaten", "모두 꺾었습니다";
    WINS_AND_LOSSES: "won {0}, lost {1}", "{0}승 {1}패";
    AGAINST_RIVAL: "Against {0}: {1}", "{0} 상대 전적: {1}";
    AGAINST_THESE: "Against these rivals: {0}", "이 상대들과의 전적: {0}";
    THREE_OF: "three, {0}", "셋, {0}";
    BATTLE_AGAINST: "All against all, with {0}. Three rounds win.", "모두가 서로 겨룹니다: {0}. 3승 선취.";
    HINT_NEXT_RIVAL: "next rival", "다음 상대";
}
