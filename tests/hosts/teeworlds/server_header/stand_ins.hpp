// Stand-ins for the parts of a Teeworlds 0.7.5 server that teeworlds_server.hpp uses. They give only
// the names, types and access that it relies on, and nothing here is defined or run. Members that
// the server hides are private, with the friends that docs/teeworlds.md asks for.
#pragma once

enum { MAX_CLIENTS = 64, MAX_NAME_LENGTH = 16, MAX_CLAN_LENGTH = 12 };
enum { CFGFLAG_SERVER };
enum { CHAT_TEAM, CHAT_WHISPER };
enum { TEAM_SPECTATORS = -1, TEAM_RED, TEAM_BLUE };
enum { WEAPON_GUN = 1, NUM_WEAPONS = 6 };
enum { SKINPART_BODY, SKINPART_HANDS, SKINPART_FEET, SKINPART_EYES };

void mem_copy(void *, const void *, unsigned);
void mem_zero(void *, unsigned);
void str_copy(char *, const char *, int);
int str_comp_nocase(const char *, const char *);
int random_int();
template <typename Number> Number clamp(Number value, Number, Number) { return value; }

struct vec2 { float x, y; };

// Network objects. Their sizes matter, and only some of their fields.
struct CNetObj_PlayerInput { int unnamed[10]; };
struct CNetObj_Projectile { int unnamed[6]; };
struct CNetObj_CharacterCore { int unnamed[15]; };
struct CNetObj_Character : CNetObj_CharacterCore {
    int m_Health, m_Armor, m_AmmoCount, m_Weapon, m_AttackTick, others[2];
};
struct CTuningParams { int unnamed[32]; };

// The engine

struct CConfig { int m_SvPlayerSlots, m_SvTeambalanceTime; };

struct CPacker {
    void AddInt(int);
    void AddString(const char *, int);
};

struct IConsole {
    enum { OUTPUT_LEVEL_STANDARD };
    struct IResult {
        int GetInteger(unsigned);
        const char *GetString(unsigned);
    };
    void Register(const char *, const char *, int, void (*)(IResult *, void *), void *, const char *);
    void Print(int, const char *, const char *);
};

struct IServer { int Tick() const; };

struct CServer : IServer {
    struct CClient {
        enum { STATE_EMPTY, STATE_AUTH };
        int m_State;
    } m_aClients[MAX_CLIENTS];
    unsigned char *m_pCurrentMapData;
    int m_CurrentMapSize;
    const char *GetMapName();
    const char *ClientName(int) const;
    bool ClientIngame(int) const;
};

// The game

struct CPlayer;

struct CEntity {
    CEntity *TypeNext();
    const vec2 &GetPos() const;
};

struct CCharacter : CEntity {
    CPlayer *GetPlayer();

private:
    friend class CTeamAI;
    struct { void Write(CNetObj_CharacterCore *); } m_Core;
    struct { bool m_Got; int m_Ammo; } m_aWeapons[NUM_WEAPONS];
    int m_Health, m_Armor, m_ActiveWeapon, m_AttackTick;
};

struct CFlag : CEntity {
    int GetTeam() const;
    bool IsAtStand() const;
    CCharacter *GetCarrier() const;
};

struct CPickup : CEntity {
private:
    friend class CTeamAI;
    int m_SpawnTick;
};

struct CProjectile : CEntity {
    vec2 GetPos(float); // it hides the entity's
    void FillInfo(CNetObj_Projectile *);
};

struct CPlayer {
    int GetTeam() const;
    int GetCID() const;
    bool IsDummy() const;
    CCharacter *GetCharacter();
    bool m_IsReadyToPlay;
    struct { char m_aaSkinPartNames[6][24]; } m_TeeInfos;
    struct { int m_AccumMin; } m_Latency;
};

struct CGameWorld {
    enum { ENTTYPE_FLAG, ENTTYPE_PICKUP, ENTTYPE_PROJECTILE };
    CEntity *FindFirst(int);
    bool m_Paused;
};

struct IGameController {
    bool IsTeamplay() const;
    bool IsPlayerReadyMode() const;
    void DoTeamChange(CPlayer *, int, bool);

private:
    friend class CTeamAI;
    void CheckReadyStates();
    enum { IGS_WARMUP_GAME, IGS_WARMUP_USER } m_GameState;
    struct { int m_TimeLimit; } m_GameInfo;
    int m_GameStartTick, m_aTeamscore[2];
};

struct CGameContext {
    CPlayer *m_apPlayers[MAX_CLIENTS];
    IGameController *m_pController;
    CGameWorld m_World;
    IServer *Server() const;
    CConfig *Config();
    CTuningParams *Tuning();
    const char *GameType() const;
    bool IsClientBot(int) const;
    void SendChat(int, int, int, const char *);
    void OnClientConnected(int, bool, bool);
    void OnClientEnter(int);
    void OnClientDrop(int, const char *);
    void OnClientPredictedInput(int, void *);
    void OnClientDirectInput(int, void *);
};
