//! The chapters and their stages. Progress knows a stage by its map and its rules, and a best run
//! by its seed, so none of those changes after a release. `make bench` checks each row against the
//! model of a person.

use super::table::{Chapter, Contest, Row, Source};
use crate::bot::Rival;
use crate::translation::Text;

/// A stage's own maze file.
macro_rules! own {
    ($name:literal) => {
        Source::File(include_str!(concat!("stages/", $name, ".txt")))
    };
}

/// The numbered maze of this name, with these settings added to its file.
const fn numbered(settings: &'static str) -> Source {
    Source::Numbered { settings }
}

const fn solo(source: Source, name: Text, line: Text, seed: u64, three_stars: u32) -> Row {
    Row { source, name, line, contest: Contest::Solo { seed, three_stars } }
}

const fn duel(source: Source, name: Text, line: Text, rival: Rival) -> Row {
    Row { source, name, line, contest: Contest::Duel(rival) }
}

#[rustfmt::skip]
pub static CHAPTERS: [Chapter; 8] = [
    Chapter { name: Text::new("Meadow", "들판"), idea: Text::new("learn to steer", "방향 익히기"), rows: [
        solo(own!("first-bite"), Text::new("First Bite", "첫입"),
            Text::new("Steer to the apple. Five will do.", "사과 쪽으로 가세요. 다섯 개면 됩니다."), 105, 51),
        solo(numbered("goal=7 speed=170"), Text::new("Four Stones", "돌 네 개"),
            Text::new("A wide field, and four things not to hit.", "넓은 들판에 부딪히면 안 되는 돌이 넷 있습니다."), 205, 141),
        solo(own!("round-the-world"), Text::new("Round the World", "지구 한 바퀴"),
            Text::new("The wall has no gate, but the edges are open.", "담에는 문이 없지만 가장자리는 열려 있습니다."), 306, 70),
        solo(numbered("goal=18 speed=190 foods=12"), Text::new("Orchard", "과수원"),
            Text::new("Windfalls everywhere. Pick your own way through them.", "사방에 떨어진 사과를 좋을 대로 주워 가세요."), 402, 96),
        solo(own!("ladybird"), Text::new("Ladybird", "무당벌레"),
            Text::new("Every fifth apple brings a ladybird. Catch it for points.", "사과 다섯 개마다 벌레가 나옵니다. 잡으면 점수가 오릅니다."), 511, 110),
        solo(numbered("goal=6 speed=170 length=20"), Text::new("Island", "섬"),
            Text::new("You start long. Go round the island, not through your tail.", "처음부터 깁니다. 꼬리를 피해 섬을 도세요."), 603, 130),
        solo(own!("rabbit-holes"), Text::new("Rabbit Holes", "토끼굴"),
            Text::new("Go down a hole, and come up in the next field.", "굴로 들어가면 옆 들판으로 나옵니다."), 723, 117),
        solo(numbered("goal=6 speed=140"), Text::new("Rails", "철길"),
            Text::new("Long straights, and a first taste of speed.", "긴 직선 구간에서 속도를 처음 맛봅니다."), 806, 125),
        duel(own!("haystacks"), Text::new("Haystacks", "건초 더미"),
            Text::new("Dozy misses turns. Stay alive, and let the hay do the rest.", "꾸벅이는 꺾을 때를 놓칩니다. 살아남으면 건초가 해결합니다."), Rival::Dozy),
    ] },
    Chapter { name: Text::new("Marsh", "늪"), idea: Text::new("food fights back", "만만찮은 먹이"), rows: [
        solo(own!("butterflies"), Text::new("Butterflies", "나비"),
            Text::new("This food flies, but it holds still when you come close.", "날아다니는 먹이는 가까이 가면 멈춥니다."), 1021, 75),
        solo(numbered("goal=7"), Text::new("Smile", "미소"),
            Text::new("Each bite makes you faster. Keep smiling.", "먹을수록 빨라집니다. 그래도 웃으세요."), 1108, 165),
        solo(own!("bad-apple"), Text::new("Bad Apple", "썩은 사과"),
            Text::new("A rotten one lies by each apple. Come from the other side.", "사과마다 옆에 썩은 것이 있습니다. 반대쪽에서 다가가세요."), 1200, 77),
        solo(numbered("goal=10 twists=wings speed=175 foods=3"), Text::new("Kites", "연"),
            Text::new("Three foods on the wing. Go for the one that comes your way.", "먹이 셋이 날아다닙니다. 다가오는 것을 노리세요."), 1306, 136),
        solo(own!("lily-pads"), Text::new("Lily Pads", "연잎"),
            Text::new("Three ponds, and the only way across is to dive.", "연못 셋을 건너려면 잠수하는 수밖에 없습니다."), 1403, 115),
        solo(numbered("goal=9 speed=150"), Text::new("Swell", "너울"),
            Text::new("Ride the waves off one edge and in at the other.", "물결을 타고 가장자리로 나가 반대쪽으로 들어오세요."), 1503, 167),
        solo(own!("toadstools"), Text::new("Toadstools", "독버섯"),
            Text::new("Half of what grows here is bad for you.", "여기서 자라는 것의 절반은 독입니다."), 1604, 82),
        solo(numbered("goal=11 twists=bonus speed=145 foods=2"), Text::new("Four Doors", "네 개의 문"),
            Text::new("The doors are short cuts, and a ladybird does not wait.", "문은 지름길이고, 벌레는 기다려 주지 않습니다."), 1707, 135),
        duel(own!("lobster-pots"), Text::new("Lobster Pots", "통발"),
            Text::new("Noodle never sees a trap, and these are easy to swim into.", "국수는 함정을 보지 못하고, 통발은 들어가기 쉽습니다."), Rival::Noodle),
    ] },
    Chapter { name: Text::new("Barn", "헛간"), idea: Text::new("make room", "자리 만들기"), rows: [
        solo(own!("push"), Text::new("Push", "밀기"),
            Text::new("Push the box onto its mark, and eat what falls out.", "상자를 표시까지 밀고, 나온 먹이를 먹으세요."), 1907, 83),
        solo(numbered("goal=8 speed=125"), Text::new("Goalposts", "골대"),
            Text::new("A quick game of two halves.", "양쪽 진영을 오가는 빠른 경기입니다."), 2000, 170),
        solo(own!("tight-fit"), Text::new("Tight Fit", "비좁은 방"),
            Text::new("A tiny room, and you will fill a quarter of it.", "작은 방의 4분의 1을 몸으로 채워야 합니다."), 2106, 130),
        solo(numbered("goal=6 twists=boxes speed=160 foods=2"), Text::new("Photo Corners", "사진 모서리"),
            Text::new("Two boxes at a time. Either mark takes either box.", "상자가 둘입니다. 어느 표시에 밀어도 됩니다."), 2200, 143),
        solo(own!("hosepipe"), Text::new("Hosepipe", "호스"),
            Text::new("Sixty segments to unroll, and two drums to wind them on.", "예순 칸짜리 몸을 통 두 개에 감으며 다니세요."), 2306, 135),
        solo(numbered("goal=10 speed=150"), Text::new("Stairs", "계단"),
            Text::new("The stairs are quick, and the long way round is safe.", "돌아가면 안전하고, 계단을 타면 빠릅니다."), 2402, 211),
        solo(own!("loading-bay"), Text::new("Loading Bay", "하역장"),
            Text::new("Four boxes between the trucks. Start with the easy one.", "트럭 사이에 상자가 넷입니다. 쉬운 것부터 미세요."), 2510, 110),
        solo(numbered("goal=30 speed=170 foods=6"), Text::new("Compass", "나침반"),
            Text::new("Thirty foods, from every point of the compass.", "동서남북에서 먹이 서른 개를 모으세요."), 2605, 262),
        duel(own!("pantry"), Text::new("Pantry", "곳간"),
            Text::new("Gobble eats until it trips over itself. Leave it the most.", "냠냠이는 제 몸에 걸릴 때까지 먹습니다. 양보하세요."), Rival::Gobble),
    ] },
    Chapter { name: Text::new("Castle", "성"), idea: Text::new("shut in", "갇힌 곳"), rows: [
        solo(own!("lock-and-key"), Text::new("Lock and Key", "자물쇠와 열쇠"),
            Text::new("Take the key first. A locked apple is as hard as a wall.", "열쇠부터 주우세요. 잠긴 사과는 벽처럼 단단합니다."), 2801, 115),
        solo(numbered("goal=9"), Text::new("Courtyard", "안뜰"),
            Text::new("Four gates, and they come up faster with every bite.", "문은 넷이고, 먹을수록 빨리 다가옵니다."), 2903, 210),
        solo(own!("bricklayer"), Text::new("Bricklayer", "벽돌공"),
            Text::new("Every second apple leaves a brick. Look before you turn.", "사과 두 개마다 벽돌이 생깁니다. 보고 꺾으세요."), 3000, 150),
        solo(numbered("goal=6 twists=keys speed=145"), Text::new("Four Rooms", "네 개의 방"),
            Text::new("The key is seldom in the same room as the lock.", "열쇠와 자물쇠는 좀처럼 한 방에 있지 않습니다."), 3103, 257),
        solo(own!("treasury"), Text::new("Treasury", "보물 창고"),
            Text::new("Five locks and five keys. Gather the keys on your way.", "자물쇠도 열쇠도 다섯입니다. 가는 길에 주워 두세요."), 3201, 196),
        solo(numbered("goal=9 speed=165"), Text::new("Battlements", "성벽"),
            Text::new("Food hides between the teeth of the wall. Dip in and out.", "먹이가 성가퀴 사이에 숨습니다. 들어갔다 바로 나오세요."), 3309, 186),
        solo(own!("walled-in"), Text::new("Walled In", "갇힌 방"),
            Text::new("The longer you stay, the less room the bricks leave you.", "오래 머물수록 벽돌이 자리를 차지합니다."), 3411, 260),
        solo(numbered("goal=10 speed=140"), Text::new("Colonnade", "주랑"),
            Text::new("Run the aisles, and time your turns between the columns.", "통로를 달리다 기둥 사이로 때맞춰 꺾으세요."), 3506, 225),
        duel(own!("drawbridge"), Text::new("Drawbridge", "도개교"),
            Text::new("Prudence will not slip. Lie across a bridge, and shut it in.", "차분이는 실수하지 않습니다. 다리를 막아 가두세요."), Rival::Prudence),
    ] },
    Chapter { name: Text::new("Night", "밤"), idea: Text::new("lights out", "불 끄기"), rows: [
        solo(own!("lantern"), Text::new("Lantern", "등불"),
            Text::new("You see only what is near. Each meal feeds the flame.", "가까운 곳만 보입니다. 먹으면 불이 밝아집니다."), 3711, 81),
        solo(numbered("goal=11"), Text::new("Hourglass", "모래시계"),
            Text::new("The sand runs faster and faster through the neck.", "모래가 좁은 목을 점점 빠르게 지나갑니다."), 3800, 230),
        solo(own!("night-train"), Text::new("Night Train", "밤 기차"),
            Text::new("The line is longer than your window. Follow the arrow.", "선로가 화면보다 깁니다. 화살표를 따라가세요."), 4102, 175),
        solo(numbered("goal=10 twists=dark speed=145"), Text::new("Herringbone", "빗살무늬"),
            Text::new("The pattern repeats. Learn it while the light lasts.", "무늬는 되풀이됩니다. 밝을 때 익혀 두세요."), 4202, 228),
        solo(own!("fireflies"), Text::new("Fireflies", "반딧불이"),
            Text::new("Chase the lights, and mind the trees that you cannot see.", "불빛을 쫓되, 보이지 않는 나무를 조심하세요."), 3903, 140),
        solo(numbered("goal=7 speed=120"), Text::new("Slalom", "회전 활강"),
            Text::new("Left, right, left. Find the rhythm and keep it.", "왼쪽, 오른쪽, 왼쪽. 박자를 찾아 이어 가세요."), 4000, 231),
        solo(own!("glow-worms"), Text::new("Glow-worms", "개똥벌레"),
            Text::new("A cave with a creature in it. Is it worth the trip?", "동굴에 벌레가 있습니다. 다녀올 만할까요?"), 4303, 150),
        solo(numbered("goal=8 twists=dark speed=165"), Text::new("Starfield", "별밭"),
            Text::new("No edges, no lights, and stars all round.", "끝도 불빛도 없고, 사방이 별입니다."), 4403, 137),
        duel(own!("hide-and-seek"), Text::new("Hide and Seek", "숨바꼭질"),
            Text::new("Jitters runs from your head. Herd it into a corner.", "덜덜이는 내 머리를 피해 달아납니다. 구석으로 모세요."), Rival::Jitters),
    ] },
    Chapter { name: Text::new("Mirrors", "거울의 방"), idea: Text::new("turned around", "뒤죽박죽"), rows: [
        solo(own!("wormhole"), Text::new("Wormhole", "웜홀"),
            Text::new("Eat one swirl, and you come out of the other.", "소용돌이 하나를 먹으면 다른 쪽으로 나옵니다."), 4605, 83),
        solo(numbered("goal=12 speed=125"), Text::new("Pinwheel", "바람개비"),
            Text::new("Go with the spin. Against it, every turn is tight.", "도는 방향을 따르세요. 거스르면 모퉁이가 빠듯합니다."), 4706, 290),
        solo(own!("heads-or-tails"), Text::new("Heads or Tails", "머리냐 꼬리냐"),
            Text::new("After each meal your tail takes the lead. Watch it.", "먹을 때마다 꼬리가 앞장섭니다. 꼬리를 보세요."), 4809, 75),
        solo(numbered("goal=17 twists=portals speed=110"), Text::new("Two Worlds", "두 세계"),
            Text::new("Each meal throws you across. Look where you will land.", "먹을 때마다 건너편으로 날아갑니다. 내릴 곳을 보세요."), 4901, 285),
        solo(own!("dead-ends"), Text::new("Dead Ends", "막다른 길"),
            Text::new("Drive right in. Your other head will get you out.", "끝까지 들어가세요. 반대쪽 머리가 꺼내 줍니다."), 5007, 170),
        solo(numbered("goal=12 speed=130 foods=2"), Text::new("Target", "과녁"),
            Text::new("Ring within ring, and the gates do not line up.", "고리 안에 고리가 있고, 문은 서로 어긋나 있습니다."), 5100, 271),
        solo(own!("looking-glass"), Text::new("Looking Glass", "거울"),
            Text::new("You come out elsewhere, and then you go backwards.", "엉뚱한 곳으로 나온 다음 거꾸로 갑니다."), 5204, 225),
        solo(numbered("goal=10 speed=135"), Text::new("Combs", "참빗"),
            Text::new("In between the teeth, and a U-turn to get out.", "빗살 사이로 들어갔다가 유턴으로 나오세요."), 5301, 251),
        duel(own!("last-crumb"), Text::new("The Last Crumb", "마지막 한 입"),
            Text::new("One food, and Magpie wants it. Get there by a portal.", "하나뿐인 먹이를 까치가 노립니다. 포털로 앞지르세요."), Rival::Magpie),
    ] },
    Chapter { name: Text::new("City", "도시"), idea: Text::new("full speed", "전속력"), rows: [
        solo(own!("motorway"), Text::new("Motorway", "고속도로"),
            Text::new("Flat out, with no end to the road. Change lanes in time.", "끝없는 길을 전속력으로 달립니다. 제때 차선을 바꾸세요."), 5509, 110),
        solo(numbered("goal=14 speed=145 foods=3"), Text::new("City Blocks", "도시 구획"),
            Text::new("Narrow streets, and a crossing every second.", "길은 좁고, 교차로는 쉴 새 없이 나옵니다."), 5602, 185),
        solo(own!("roadworks"), Text::new("Roadworks", "도로 공사"),
            Text::new("Chase the flyers while the bricks go up in your way.", "날아다니는 먹이를 쫓는 동안 길에 벽돌이 쌓입니다."), 5708, 210),
        solo(numbered("goal=7 speed=135 length=12"), Text::new("Switchback", "굽잇길"),
            Text::new("Hairpin after hairpin, with a long load behind you.", "긴 짐을 끌고 급커브를 연달아 돕니다."), 5811, 345),
        solo(own!("underground"), Text::new("Underground", "지하철"),
            Text::new("Four stations and four lines. Know where to change.", "역도 노선도 넷입니다. 갈아탈 곳을 알아 두세요."), 5908, 138),
        solo(numbered("goal=14 twists=poison speed=145 foods=3"), Text::new("Wickerwork", "버들고리"),
            Text::new("Weave through, and leave the rotten ones in the basket.", "썩은 것은 바구니에 두고 사이사이로 빠져나가세요."), 6009, 175),
        solo(own!("customs"), Text::new("Customs", "세관"),
            Text::new("Every box that you deliver turns out to be locked.", "배달한 상자마다 자물쇠가 채워져 있습니다."), 6103, 193),
        solo(numbered("goal=8"), Text::new("Circuit", "회로"),
            Text::new("Follow the tracks as the current rises.", "전류가 세지는 동안 배선을 따라가세요."), 6203, 212),
        duel(own!("roundabout"), Text::new("Roundabout", "회전 교차로"),
            Text::new("Fang cuts across your path. Keep the island between you.", "송곳니가 앞길을 끊습니다. 섬을 사이에 두고 도세요."), Rival::Fang),
    ] },
    Chapter { name: Text::new("Pyramid", "피라미드"), idea: Text::new("all at once", "한꺼번에"), rows: [
        solo(own!("sandstorm"), Text::new("Sandstorm", "모래 폭풍"),
            Text::new("The good ones blow about, and the bad ones stay.", "성한 것은 날려 다니고, 썩은 것은 남습니다."), 6408, 215),
        solo(numbered("goal=8 twists=portals,keys speed=125"), Text::new("Nine Cells", "아홉 칸"),
            Text::new("Find the key, and the lock throws you into another cell.", "열쇠를 찾으면 자물쇠가 다른 칸으로 날려 보냅니다."), 6503, 272),
        solo(own!("quarry"), Text::new("Quarry", "채석장"),
            Text::new("Haul the blocks while the rubble piles up.", "돌무더기가 쌓이는 동안 돌덩이를 옮기세요."), 6609, 210),
        solo(numbered("goal=10 speed=125 length=25"), Text::new("Nautilus", "앵무조개"),
            Text::new("A long snake in a long shell. There is no turning back.", "긴 껍데기 속의 긴 뱀에게 되돌아갈 길은 없습니다."), 6708, 330),
        solo(own!("scarabs"), Text::new("Scarabs", "풍뎅이"),
            Text::new("Your ends swap, and the beetle is always behind you.", "앞뒤가 바뀌고, 벌레는 늘 등 뒤에 있습니다."), 6805, 223),
        solo(numbered("goal=18 speed=135 foods=2"), Text::new("Lattice", "격자"),
            Text::new("Hardly room to turn. Plan each bend before you reach it.", "꺾을 틈이 거의 없습니다. 모퉁이마다 미리 생각하세요."), 6903, 295),
        solo(own!("tomb"), Text::new("Tomb", "무덤"),
            Text::new("A key somewhere in the dark, and passages in the walls.", "어둠 어딘가에 열쇠가 있고, 벽 속에는 통로가 있습니다."), 7003, 312),
        solo(numbered("goal=12"), Text::new("Labyrinth", "미궁"),
            Text::new("The last maze: no tricks, only walls and rising speed.", "마지막 미로입니다. 속임수 없이 벽과 속도뿐입니다."), 7100, 390),
        duel(own!("riddle"), Text::new("The Riddle", "수수께끼"),
            Text::new("Sphinx sees six steps ahead. Stay in the open, and outgrow it.", "스핑크스는 여섯 수를 읽습니다. 트인 곳에서 더 길어지세요."), Rival::Sphinx),
    ] },
];
