#include <lipout/formats/tables/vocabulary.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

struct Term {
    std::string_view meaning;    ///< One English word or several.
    std::string_view spellings;  ///< In other words. Accents and letter case do not count.
};

// clang-format off
constexpr auto terms = std::to_array<Term>({
    {"", "of the to toward towards at raw flat est estimated measured initial initiale inicial "
         "iniziale de des der du la le l d del della dell di da do van het för av の"},

    // The launch.
    {"ball", "balle balldata bola pelota palla pallina bal boll bollens ボール 볼 공"},
    {"speed", "spd velocity vel geschwindigkeit geschw gsch vitesse vit velocidad velocidade "
              "velocità hastighet fart snelheid snelh スピード 速度 스피드 속도"},
    {"ball speed", "初速 初速度 球速 구속 초속"},
    {"launch", "start starting takeoff exit abflug abschlag lancement lancer décollage départ envol "
               "lanzamiento salida despegue lancio partenza uscita lançamento saída lanceer vertrek "
               "utgångs utslags 打ち出し 打出し 打出 発射 ローンチ 발사 런치 론치 출발 타출"},
    {"angle", "ang winkel ángulo angolo vinkel hoek 角 角度 アングル 각 각도 앵글"},
    {"launch angle", "slaghoek slagvinkel 탄도각"},
    {"vertical", "vert ver v verticale verticaal vertikal vertikaler 上下 垂直 縦 수직 상하"},
    {"elevation", "elev élévation elevación elevazione elevação"},
    {"horizontal", "horiz horz hor h horizontaler horizontale horizontaal orizzontale horisontell "
                   "水平 수평"},
    {"direction", "dir azimuth azimut pushpull heading richtung richtungs dirección direzione "
                  "direção direcção riktning richting 方向 向き 방향"},
    {"launch direction", "slagrichting slagriktning"},
    {"spin", "rpm rotation rotations dreh drall effet giro efecto efeito effetto rotación rotazione "
             "rotação rotatie draai spinn skruv スピン 回転 스핀 회전"},
    {"rate", "zahl taux tasa tasso taxa frekvens mängd tal 量 数 率 レート 량 양 수 율 률 레이트"},
    {"axis", "tilt achse axe eje asse eixo as axel 軸 アクシス 축 액시스"},
    {"back", "rückwärts rück rétro arrière retrógrado inverso indietro terug bakåt bak under バック 백"},
    {"back spin", "retroceso retrocesso"},
    {"side", "lateral laterale lateraal deviation dev seit seite seiten seitlich seitliche "
             "seitlicher seitwärts abweichung abweichungs écart desviación desvío deviazione "
             "scostamento afwijking afwijkings zij zijwaartse sid sido sida sidled avvikelse "
             "サイド 左右 横 偏差 ブレ ズレ 사이드 좌우 측면 편차"},
    {"offline", "オフライン 오프라인"},
    {"vla", ""}, {"hla", ""}, {"x", ""}, {"y", ""}, {"z", ""}, {"w", ""},

    // Its results.
    {"carry", "portée porté vuelo volo voo vlucht キャリー 캐리"},
    {"total", "totale totaal totalt tot gesamt gesamte gesamter トータル 総 合計 총 토탈 토털 전체 합계"},
    {"distance", "dist length strecke distanz länge weite entfernung distancia distanza afstand "
                 "avstånd distans längd sträcka 距離 飛距離 거리"},
    {"flight distance", "비거리"},
    {"apex", "peak max maximum maximal maximale maximaal máxima massima scheitel scheitelpunkt "
             "scheitelpunkts ápice apogée sommet topp högsta hoogste 最高 最大 最高点 最高到達点 "
             "頂点 최고 최대 최고점 정점"},
    {"height", "ht höhe hauteur altura altezza hoogte höjd 高さ 高度 높이"},
    {"landing", "land descent decent dscnt desc lande landungs atterrissage descente chute "
                "aterrizaje descenso caída atterraggio discesa aterragem aterrissagem pouso descida "
                "landings daal landnings nedslags 落下 着地 降下 着弾 착지 낙하 하강 랜딩"},
    {"flight", "hang flug vol flyg 滞空 飛行 체공 비행 행"},
    {"time", "zeit dauer temps durée tiempo tempo tijd tid 時間 タイム 시간 타임"},

    // The air.
    {"air", "luft aire aria ar lucht ambient 空気 大気 공기 대기"},
    {"temperature", "temp temperatur temperatura temperatuur 温度 気温 온도 기온"},
    {"altitude", "alt altitud altitudine meereshöhe seehöhe höhenlage höheünn höheübernn höheüm "
                 "höheübermeer 標高 海抜 고도 해발"},
    {"humidity", "rh feuchtigkeit feuchte humidité humedad umidità umidade humidade vochtigheid "
                 "fuktighet 湿度 습도"},
    {"relative", "rel relativa relatieve relativ 相対 상대"},
    {"density", "dichte densité densidad densità densidade dichtheid densitet täthet 密度 밀도"},
    {"pressure", "baro barometer druck pression presión pressione pressão druk tryck 圧 気圧 압력 기압"},
    {"air", "barometric atmospheric atmosphérique atmosférica"},
    {"wind", "vent viento vento vind 風 바람"},
    {"wind speed", "風速 풍속"},
    {"wind direction", "風向 풍향"},
    {"from", ""},
    {"head", "into against gegen kopf tête cabeza testa cabeça kop tegen huvud mot contra contro "
             "ヘッド 向かい 헤드 맞"},
    {"tail", "down behind helping rücken mee med cola favor coda 追い 뒷"},
    {"cross", "quer travers cruzado 옆"},
    {"condition", "conditions weather bedingungen wetter météo condiciones condizioni condições "
                  "omstandigheden förhållanden 条件 조건"},

    // Clubs.
    {"club", "schläger palo bastone mazza taco bâton klubba klubb クラブ 番手 클럽"},
    {"name", "nom nombre nome naam namn 名 名前 名称 명 이름"},
    {"type", "typ art tipo soort タイプ 種類 種別 유형 종류 타입"},
    {"driver", "ドライバー 드라이버"},
    {"wood", "fairway holz bois madera legno madeira hout trä ウッド 우드"},
    {"hybrid", "rescue utility hybride híbrido ibrido ハイブリッド ユーティリティ 하이브리드 유틸리티"},
    {"iron", "eisen fer hierro ferro ijzer järn アイアン 아이언"},
    {"wedge", "ウェッジ 웨지"},
    {"pitching", "ピッチング 피칭"},
    {"gap", "approach ギャップ アプローチ 갭 어프로치"},
    {"sand", "サンド 샌드"},
    {"lob", "ロブ 로브"},
    {"putter", "パター 퍼터"},
    {"", "番 번"},

    // What says nothing of the ball, its air or the name of its club.
    {"player", "golfer user spieler joueur jugador giocatore jogador speler spelare プレーヤー "
               "プレイヤー 플레이어"},
    {"other", "date datum fecha data 日付 日時 날짜 일시 created timestamp id no nr number index shot "
              "schlag coup golpe colpo slag ショット 샷 session note notes notiz nota opmerking "
              "anteckning メモ 메모 comment tag tags markierung etiqueta タグ 태그 email video hand "
              "source mode location place outcome end bounces surface phase"},
    {"delivery", "face path loft lie dynamic dyn smash factor faktor efficiency attack aoa ftp ftt "
              "swing schwung plane low impact offset closure stroke backswing downswing forward "
              "target anstell schlagfläche schlagflächenstellung bahn ataque línea cara calidad "
              "impacto aanvals traject slagvlak tov attaque attacco フェース パス ロフト ミート 入射 "
              "アタック 페이스 패스 로프트 스매시 팩터 어택"},
});
// clang-format on

struct Spelling {
    std::string letters;
    Meanings meanings;
};

/// In the order of their letters.
const std::vector<Spelling>& all_spellings() {
    static const std::vector<Spelling> all = [] {
        std::vector<Spelling> spellings;
        std::map<std::string_view, std::size_t> bits;
        for (Term term : terms) {
            Meanings meanings;
            for (auto word = take_word(term.meaning); !word.empty();
                 word = take_word(term.meaning)) {
                const auto [entry, is_new] = bits.emplace(word, bits.size());
                meanings.set(entry->second);
                if (is_new) {
                    spellings.push_back({std::string(word), Meanings().set(entry->second)});
                }
            }
            for (auto word = take_word(term.spellings); !word.empty();
                 word = take_word(term.spellings)) {
                spellings.push_back({bare_letters(word), meanings});
            }
        }
        std::ranges::stable_sort(spellings, {}, &Spelling::letters);
        return spellings;
    }();
    return all;
}

/// Cuts `letters` into words, each the longest after which the rest can be cut too. `stuck` marks
/// the lengths of the rests that cannot.
std::optional<Meanings> cut_into_words(std::string_view letters, std::vector<bool>& stuck) {
    if (letters.empty()) {
        return Meanings{};
    }
    std::vector<const Spelling*> first_words;
    std::span<const Spelling> alike = all_spellings();
    for (std::size_t at = 0; at < letters.size() && !alike.empty() && !stuck[letters.size()];
         ++at) {
        const auto letter = static_cast<unsigned char>(letters[at]);
        const auto letter_of = [at](const Spelling& word) {
            return static_cast<unsigned char>(word.letters[at]);
        };
        alike = {std::ranges::lower_bound(alike, letter, {}, letter_of),
                 std::ranges::upper_bound(alike, letter, {}, letter_of)};
        if (!alike.empty() && alike.front().letters.size() == at + 1) {
            first_words.push_back(alike.data());
        }
    }
    for (; !first_words.empty(); first_words.pop_back()) {
        const Spelling& word = *first_words.back();
        if (const auto rest = cut_into_words(letters.substr(word.letters.size()), stuck)) {
            return word.meanings | *rest;
        }
    }
    stuck[letters.size()] = true;
    return std::nullopt;
}

std::optional<Meanings> meanings_of_letters(std::string_view letters) {
    constexpr std::size_t most_letters = 200;
    std::vector<bool> stuck(std::min(letters.size(), most_letters) + 1);
    return letters.size() <= most_letters ? cut_into_words(letters, stuck) : std::nullopt;
}

}  // namespace

std::optional<Meanings> meanings_in(std::string_view text) {
    std::string letters = bare_letters(text);
    if (const std::optional<Meanings> meanings = meanings_of_letters(letters)) {
        return meanings;
    }
    // A heading in two scripts says the same thing twice.
    const bool had_others = std::erase_if(letters, [](signed char byte) { return byte < 0; }) > 0;
    return had_others && letters.size() > 2 ? meanings_of_letters(letters) : std::nullopt;
}

Meanings meanings_of(std::string_view words) {
    const std::optional<Meanings> meanings = meanings_in(words);
    LIPOUT_ASSERT(meanings);
    return meanings.value_or(Meanings{});
}

}  // namespace lipout
